#include "model/text/source_texts.h"

#include "model/project/project.h"

namespace befall {
namespace {

using Keys = std::vector<std::string>;
using Part = SourceText::Part;

Keys extended(Keys keys, const std::string& suffix) {
    for (std::string& key : keys) key += suffix;
    return keys;
}

/// Each key followed by each id that `named` has had.
Keys withIds(const Keys& prefixes, const Json& named, bool mayBeMoved = false) {
    constexpr std::size_t mostKeys = 32;
    Keys keys = extended(prefixes, idOf(named));
    for (const Json& former : listIn(named, "was")) {
        const std::string id = former.is_string() ? former.get<std::string>() : "";
        if (mayBeMoved && id.find('.') != std::string::npos) {
            keys.push_back(id);
            continue;
        }
        for (const std::string& prefix : prefixes)
            if (former.is_string() && keys.size() < mostKeys) keys.push_back(prefix + id);
    }
    return keys;
}

struct Collector {
    int format;
    std::vector<SourceText> texts = {};

    template <class Visit>
    static void each(const Json& json, const std::string& pointer, const char* key, Visit visit) {
        const Json& list = listIn(json, key);
        for (std::size_t i = 0; i < list.size(); ++i) visit(list[i], childPointer(childPointer(pointer, key), i));
    }

    void message(const Json& json, const std::string& pointer, const char* field, Keys keys, Part part,
                 const std::string& owner) {
        if (const Json& text = member(json, field); text.is_string())
            texts.push_back({std::move(keys), childPointer(pointer, field), text.get<std::string>(), part, owner});
    }

    /// A message, or a list of passages.
    void passages(const Json& json, const std::string& pointer, const char* field, const Keys& keys, Part part,
                  const std::string& owner) {
        message(json, pointer, field, keys, part, owner);
        each(json, pointer, field, [&](const Json& passage, const std::string& at) {
            const Keys own = withIds(extended(keys, "."), passage);
            message(passage, at, "text", own, part, owner);
            if (format == 1) return;
            each(passage, at, "one_of", [&](const Json& variant, const std::string& below) {
                message(variant, below, "text", withIds(extended(own, "."), variant), part, owner);
            });
        });
    }

    void node(const Json& json, const std::string& pointer, const Keys& above, bool isChoice) {
        const Keys path = extended(withIds(above, json, format > 1), ".");
        const auto own = [&](const char* field, Part part) {
            passages(json, pointer, field, extended(path, field), part, pointer);
        };
        if (isChoice) {
            own("label", Part::Label);
            own("hint", Part::Hint);
            if (format > 1) own("cost_reason", Part::Reason);
            each(json, pointer, "requires", [&](const Json& item, const std::string& at) {
                passages(item, at, "reason", withIds(extended(path, "reason."), item), Part::Reason, pointer);
            });
        }
        own("title", Part::Title);
        own("text", Part::Text);
        each(json, pointer, "outcomes",
             [&](const Json& child, const std::string& at) { node(child, at, path, false); });
        each(json, pointer, "choices", [&](const Json& child, const std::string& at) { node(child, at, path, true); });
    }

    void name(const Json& json, const std::string& pointer, const Keys& prefixes) {
        const Json& label = member(json, "label");
        if (!(json.is_string() || json.is_object()) || !(label.is_string() || label.is_null())) return;
        texts.push_back({withIds(prefixes, json), pointer + "/label",
                         label.is_string() ? label.get<std::string>() : idOf(json), Part::Name, pointer,
                         label.is_string()});
    }

    void names(const Json& json, const std::string& pointer, const char* key, const Keys& prefixes) {
        each(json, pointer, key, [&](const Json& item, const std::string& at) { name(item, at, prefixes); });
    }

    void head(const Json& json) {
        names(json, "", "variables", {"variable:"});
        names(member(json, "calendar"), "/calendar", "seasons", {"value:season."});
        for (const char* list : {"enums", "kinds"}) {
            each(json, "", list, [&](const Json& item, const std::string& at) {
                names(item, at, "values", extended(withIds({"value:"}, item), "."));
                names(item, at, "variables", extended(withIds({"variable:"}, item), "."));
            });
        }
        if (format == 1) return;
        each(json, "", "texts", [&](const Json& item, const std::string& at) {
            passages(item, at, "text", withIds({"text:"}, item), Part::Text, at);
        });
    }
};

} // namespace

std::vector<SourceText> sourceTextsOf(const std::string& path, const Json& json, int format) {
    Collector collector{format};
    if (path == headFile)
        collector.head(json);
    else if (path.starts_with("scenarios/"))
        collector.name(json, "", {"scenario:"});
    else if (path.starts_with("events/"))
        collector.node(json, "", {""}, false);
    for (SourceText& text : collector.texts) {
        text.isOfDraft = format > 1 && member(json, "status") == "draft";
        text.isOff = format > 1 && member(json, "status") == "off";
    }
    return std::move(collector.texts);
}

} // namespace befall
