#include "runtime/lang/named.h"

#include <mutex>

namespace befall {

bool readNamed(Fields& fields, Named& named, IdRule rule) {
    named.pointer = fields.pointer();
    named.id = fields.text("id");
    named.was = fields.texts("was");
    named.data = fields.any("data");
    fields.text("note");
    if (named.id.empty()) {
        const Json& id = member(fields.json, "id");
        if (fields.json.is_object() && (id.is_null() || id.is_string()))
            fields.error("missing-id", "id", Notice("This needs an \"id\"."));
        return false;
    }
    if (!(rule == IdRule::Dotted ? isDottedId(named.id) : isId(named.id))) {
        fields.error("bad-id", "id",
                     Notice("%1 cannot be an id. Use small Latin letters, digits and _, and begin with a letter.",
                            quote(named.id)));
        return false;
    }
    if (const std::string first = split(named.id, '.').front(); rule != IdRule::AfterDot && isReservedWord(first)) {
        fields.error("bad-id", "id",
                     Notice("%1 is a word of the formula language, so it cannot be an id.", quote(first)));
        return false;
    }
    return true;
}

void readLabel(Fields& fields, Named& named, const std::vector<Language>& languages) {
    const Json& label = fields.any("label");
    if (label.is_null()) return;
    if (label.is_string()) { // of what only designers see, which is not translated
        named.label.byLanguage = {label.get<std::string>()};
        return;
    }
    if (!label.is_object()) fields.wrongType("label", Notice("a text in quotes"));
    named.label = Label::read(label, languages);
}

bool IdIndex::add(const Named& named, Index position, Report& report) {
    const auto clashes = [&](const std::string& id, bool former) {
        const auto other = entries_.find(id);
        if (other == entries_.end()) return false;
        const bool reused = former || other->second.former;
        report.error("duplicate-id", childPointer(named.pointer, former ? "was" : "id"),
                     reused ? Notice("The id %1 is both in use and a former id (\"was\"). Old saves still know it, so "
                                     "it cannot be used again.",
                                     quote(id))
                            : Notice("The id %1 is used twice.", quote(id)));
        return true;
    };
    if (clashes(named.id, false)) return false;
    if (std::ranges::any_of(named.was, [&](const std::string& id) { return clashes(id, true); })) return false;
    near_ = nullptr;
    entries_.emplace(named.id, Entry{position, false});
    for (const std::string& id : named.was) entries_.emplace(id, Entry{position, true});
    return true;
}

std::optional<Index> IdIndex::find(const std::string& id, bool evenIfRenamed) const {
    const auto found = entries_.find(id);
    if (found == entries_.end() || (found->second.former && !evenIfRenamed)) return std::nullopt;
    return found->second.position;
}

std::vector<std::string> IdIndex::nearest(std::string_view id,
                                          const std::function<std::vector<std::string>()>& ids) const {
    static std::mutex making;
    std::unique_lock lock(making);
    if (!near_) near_ = std::make_shared<const NearNames>(ids());
    lock.unlock();
    return near_->nearest(id);
}

} // namespace befall
