#include "model/exchange/tmx.h"

#include "model/exchange/matching.h"
#include "model/exchange/xml.h"
#include "model/text/locale_data.h"

namespace befall {
namespace {

/// One for each language. Inline codes hold the markup that they stand for, so all characters count.
std::vector<Record> variantsOfUnit(XmlReader& xml) {
    std::vector<Record> variants;
    for (const int inside = xml.depth(); xml.next() && xml.depth() >= inside;) {
        if (xml.opens("tuv")) {
            const std::string language = xml.attribute("xml:lang");
            variants.push_back(
                {.key = "", .language = language.empty() ? xml.attribute("lang") : language, .line = xml.line()});
        }
        if (xml.opens("seg") && !variants.empty()) variants.back().text = xml.content();
    }
    return variants;
}

} // namespace

Records readTmx(std::string_view text, const std::string& sourceLanguage) {
    Records records;
    records.use = FileUse::Memory;
    std::map<std::string, int> nearness; // of each language as written: 2 for the source's own, 1 for a variant of it
    const auto nearnessOf = [&](const Record& variant) {
        const auto [known, isNew] = nearness.try_emplace(variant.language);
        if (const std::string tag = isNew ? canonicalTag(variant.language).value_or("") : ""; !tag.empty())
            known->second =
                (tag == sourceLanguage ? 1 : 0) + (baseLanguageOf(tag) == baseLanguageOf(sourceLanguage) ? 1 : 0);
        return known->second;
    };
    std::vector<int> linesWithoutSource;
    for (XmlReader xml(text); xml.next();) {
        if (!xml.opens("tu")) continue;
        const int line = xml.line();
        std::vector<Record> variants = variantsOfUnit(xml);
        const auto source = std::ranges::max_element(variants, {}, nearnessOf);
        if (source == variants.end() || nearnessOf(*source) == 0) {
            linesWithoutSource.push_back(line);
            continue;
        }
        ++records.entryCount;
        for (const Record& variant : variants)
            if (&variant != &*source) records.all.emplace_back(variant).source = source->text;
    }
    if (!linesWithoutSource.empty())
        records.warn("no-source",
                     Notice("Units with no text in %1, the project's own language, are not used: %2.",
                            quote(sourceLanguage), linesWithoutSource.size()),
                     linesWithoutSource.front());
    if (records.entryCount == 0)
        throw Malformed(1, Notice("The file has nothing in %1.", quote(sourceLanguage)), "wrong-language");
    return records;
}

} // namespace befall
