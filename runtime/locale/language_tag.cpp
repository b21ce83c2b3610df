#include "runtime/locale/language_tag.h"

#include "runtime/base/names.h"

#include <algorithm>
#include <array>

namespace befall {
namespace {

// CLDR 42's likely subtags, for the languages that have several scripts or regions. A language's usual ones come
// first, and then the regions that write it in another script.
constexpr std::string_view likelySubtags =
    " af-latn-za ar-arab-eg az-latn-az az-arab-iq az-arab-ir az-cyrl-ru bn-beng-bd bo-tibt-cn bs-latn-ba ca-latn-es "
    "ccp-cakm-bd ckb-arab-iq da-latn-dk de-latn-de ee-latn-gh el-grek-gr en-latn-us es-latn-es fa-arab-ir "
    "ff-latn-sn fo-latn-fo fr-latn-fr ga-latn-ie gsw-latn-ch ha-latn-ng ha-arab-cm ha-arab-sd hr-latn-hr it-latn-it "
    "kk-cyrl-kz kk-arab-af kk-arab-cn kk-arab-ir kk-arab-mn ko-kore-kr ks-arab-in ku-latn-tr ku-arab-lb ky-cyrl-kg "
    "ky-arab-cn ky-latn-tr ln-latn-cd lrc-arab-ir mas-latn-ke mn-cyrl-mn mn-mong-cn ms-latn-my ms-arab-cc "
    "nb-latn-no ne-deva-np nl-latn-nl om-latn-et os-cyrl-ge pa-guru-in pa-arab-pk ps-arab-af pt-latn-br qu-latn-pe "
    "ro-latn-ro ru-cyrl-ru sd-arab-pk sd-deva-in se-latn-no shi-tfng-ma so-latn-so sq-latn-al sr-cyrl-rs sr-latn-me "
    "sr-latn-ro sr-latn-ru sr-latn-tr sv-latn-se sw-latn-tz ta-taml-in teo-latn-ug tg-cyrl-tj tg-arab-pk ti-ethi-et "
    "tr-latn-tr ug-arab-cn ug-cyrl-kz ug-cyrl-mn ur-arab-pk uz-latn-uz uz-arab-af uz-cyrl-cn vai-vaii-lr yo-latn-ng "
    "yrl-latn-br yue-hant-hk yue-hans-cn zh-hans-cn zh-hant-au zh-hant-bn zh-hant-gb zh-hant-gf zh-hant-hk "
    "zh-hant-id zh-hant-mo zh-hant-pa zh-hant-pf zh-hant-ph zh-hant-sr zh-hant-th zh-hant-tw zh-hant-us zh-hant-vn ";

/// Codes that systems still give, and that packs do not use.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> formerCodes = {
    {{"in", "id"}, {"iw", "he"}, {"ji", "yi"}, {"no", "nb"}, {"tl", "fil"}}};

struct Subtags {
    std::string language;
    std::string script = {};
    std::string region = {};
};

Subtags subtagsOf(std::string_view tag) {
    const std::vector<std::string> parts = split(tag, '-');
    Subtags subtags{parts.front()};
    std::size_t next = 1;
    if (next < parts.size() && parts[next].size() == 4) subtags.script = parts[next++];
    if (next < parts.size() && (parts[next].size() == 2 || parts[next].size() == 3)) subtags.region = parts[next];
    for (const auto& [former, present] : formerCodes)
        if (subtags.language == former) subtags.language = present;
    return subtags;
}

Subtags completed(Subtags subtags) {
    std::vector<Subtags> known;
    const std::string start = ' ' + subtags.language + '-';
    for (std::size_t at = likelySubtags.find(start); at != std::string_view::npos;
         at = likelySubtags.find(start, at + 1))
        known.push_back(subtagsOf(likelySubtags.substr(at + 1, likelySubtags.find(' ', at + 1) - at - 1)));
    if (known.empty()) return subtags;
    if (const auto there = std::ranges::find(known, subtags.region, &Subtags::region); subtags.script.empty())
        subtags.script = (there == known.end() ? known.front() : *there).script;
    if (subtags.region.empty() && subtags.script == known.front().script) subtags.region = known.front().region;
    if (subtags.region.empty() && subtags.language == "zh") subtags.region = "tw";
    return subtags;
}

} // namespace

std::string tagFromLocaleName(std::string_view name) {
    std::string tag(name.substr(0, name.find_first_of(".@")));
    std::ranges::replace(tag, '_', '-');
    const std::string_view modifier = name.substr(std::min(name.find('@'), name.size()));
    for (const auto& [word, script] : {std::pair{"@latin", "-Latn"}, {"@cyrillic", "-Cyrl"}, {"@devanagari", "-Deva"}})
        if (modifier == word) tag.insert(std::min(tag.find('-'), tag.size()), script);
    return modifier == "@valencia" ? tag + "-valencia" : tag;
}

std::string comparableTag(std::string_view name) { return inSmallLetters(tagFromLocaleName(name)); }

int languageFit(std::string_view wanted, std::string_view offered) {
    enum Fit : std::uint8_t { None, OtherScript, OtherRegion, UsualRegion, NoRegion, LikelyRegion, Parent };
    const std::string askedTag = comparableTag(wanted);
    const std::string ownTag = comparableTag(offered);
    const Subtags own = subtagsOf(ownTag);
    const Subtags asked = completed(subtagsOf(askedTag));
    if (asked.language != own.language) return None;
    const Subtags likely = completed(own);
    const bool isParent = (askedTag + '-').starts_with(ownTag + '-');
    if (asked.script != likely.script && !asked.script.empty() && !likely.script.empty())
        return isParent ? OtherScript : None;
    if (isParent && (asked.region == likely.region || askedTag == ownTag))
        return Parent + static_cast<int>(ownTag.size()); // the nearest has the longest tag
    if (asked.region == likely.region) return LikelyRegion;
    if (own.region.empty()) return NoRegion;
    return own.region == completed({own.language, likely.script}).region ? UsualRegion : OtherRegion;
}

} // namespace befall
