#include "model/edit/rename.h"

#include "model/edit/layout.h"
#include "model/text/message.h"
#include "runtime/base/names.h"

#include <set>

namespace befall {
namespace {

using Spans = std::set<std::pair<int, int>, std::greater<>>;

std::string spliced(std::string text, const Spans& spans, const std::string& replacement) {
    for (const auto& [offset, length] : spans)
        text.replace(static_cast<std::size_t>(offset), static_cast<std::size_t>(length), replacement);
    return text;
}

/// Renames keys in place, keeping their order.
void renameKeys(Json& object, const std::map<std::string, std::string>& renames) {
    std::set<std::string> replaced;
    for (const auto& [from, to] : renames)
        if (object.contains(from)) replaced.insert(to);
    Json renamed = Json::object();
    for (auto& [key, value] : object.get_ref<Json::object_t&>()) {
        const auto found = renames.find(key);
        if (found != renames.end() || !replaced.contains(key))
            appendMember(renamed, found == renames.end() ? key : found->second, std::move(value));
    }
    object = std::move(renamed);
}

class Renamer {
public:
    Renamer(Project& project, const Compiled& compiled, std::string oldId, std::string newId)
        : project_(project), compiled_(compiled), old_(std::move(oldId)), new_(std::move(newId)) {}

    void followMentions(const Identity& identity) {
        std::map<Address, Spans> inCode;
        std::map<std::string, std::map<std::string, Spans>> inArguments;
        std::map<std::string, MessageRenames> inTexts;
        std::set<Address> asKeys;
        for (const auto& [file, use] : mentionsOf(compiled_, identity)) {
            const Address at = use->inherited ? inheritedFrom(file, *use) : Address{file, use->pointer};
            if (use->argument.empty() && use->offset >= 0)
                inCode[at].emplace(use->offset, use->length);
            else if (use->argument.empty())
                asKeys.insert(at.parent());
            else if (use->offset >= 0)
                inArguments[file][use->argument].emplace(use->offset, use->length);
            else
                inTexts[file].cases[{use->argument, old_}] = new_;
        }
        for (const auto& [at, spans] : inCode)
            if (const Json& code = valueAt(draft(at.file), at.pointer); code.is_string())
                setValue(draft(at.file), at.pointer, spliced(code.get<std::string>(), spans, new_));
        for (const Address& at : asKeys) renameKeys(draft(at.file)[Json::json_pointer(at.pointer)], {{old_, new_}});
        std::string underscored = new_;
        std::ranges::replace(underscored, '.', '_');
        for (const auto& [file, arguments] : inArguments)
            for (const auto& [argument, spans] : arguments)
                inTexts[file].arguments[argument] = spliced(argument, spans, underscored);
        for (const auto& [file, renames] : inTexts) renameInTexts(file, renames);
    }

    void setId(const Address& named, FormerId former) {
        Json& json = draft(named.file);
        Json was = listIn(valueAt(json, named.pointer), "was");
        // Going back to a former id leaves it in `was` only if it is the oldest, by which chance goes.
        if (const auto again = std::ranges::find(was, Json(new_));
            again != was.end() && (again != was.begin() || (was.size() == 1 && former == FormerId::Forget)))
            was.erase(again);
        if (former == FormerId::Keep && !hasId(was, old_)) was.push_back(old_);
        if (valueAt(json, named.pointer).is_string() && was.empty()) {
            setValue(json, named.pointer, new_);
            return;
        }
        setValue(json, named.pointer + "/id", new_);
        setValue(json, named.pointer + "/was", was.empty() ? Json() : was);
    }

    void moveTranslations(const std::string& file) {
        const std::vector<SourceText> before = sourceTextsOf(file, project_.json(file));
        const std::vector<SourceText> after = sourceTextsOf(file, draft(file));
        for (const auto& locale : compiled_.locales) {
            File::Patch moved;
            for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i)
                if (const auto translation = locale->find(before[i]); translation && translation->key != after[i].key())
                    moved[after[i].key()] = std::exchange(entry(*locale, translation->key), nullptr);
            for (auto& [key, json] : moved) patches_[locale->path][key] = std::move(json);
        }
    }

    void commit() {
        for (auto& [file, json] : drafts_) project_.put(file, std::move(json));
        for (auto& [locale, patch] : patches_) project_.patch(locale, std::move(patch));
    }

private:
    Json& entry(const Locale& locale, std::string_view key) {
        return patches_[locale.path].try_emplace(std::string(key), locale.file->entry(key)).first->second;
    }

    Json& draft(const std::string& file) {
        const auto found = drafts_.find(file);
        return found != drafts_.end() ? found->second : drafts_[file] = project_.json(file);
    }

    [[nodiscard]] Address inheritedFrom(const std::string& file, const Use& use) const {
        if (use.pointer != "/pool") return {file, use.pointer};
        return {headFile, compiled_.schema->pools[compiled_.unit(file)->event->pool.value_or(0)].pointer + "/auto"};
    }

    void renameInTexts(const std::string& file, const MessageRenames& renames) {
        const auto rewritten = [&](std::string_view text) { return renameInMessage(std::string(text), renames); };
        for (const SourceText& source : compiled_.unit(file)->texts) {
            if (!source.isMessage()) continue;
            if (const std::string text = rewritten(source.text); text != source.text)
                setValue(draft(file), source.pointer, text);
            for (const auto& locale : compiled_.locales) {
                const auto translation = locale->find(source);
                if (!translation) continue;
                Json& json = entry(*locale, translation->key);
                json["text"] = rewritten(translation->text);
                if (translation->source) json["source"] = rewritten(*translation->source);
            }
        }
    }

    Project& project_;
    const Compiled& compiled_;
    std::string old_;
    std::string new_;
    std::map<std::string, Json> drafts_;
    std::map<std::string, File::Patch> patches_;
};

void moveFile(Project& project, const std::string& from, const std::string& to) {
    auto moved = project.files.extract(from);
    if (moved) project.files[to] = moved.mapped();
}

} // namespace

Result<Address> rename(Project& project, const Compiled& compiled, const Address& named, const std::string& id,
                       FormerId former) {
    const std::string old = idOf(valueAt(project, named));
    if (id == old || valueAt(project, named).is_null()) return named;
    const Identity identity = identityAt(project, named);
    const bool afterDot =
        identity.subject == Subject::Field || (identity.subject == Subject::Path && !named.pointer.empty());
    constexpr std::size_t longestId = 100; // it may become a file's name
    if (!(identity.subject == Subject::Variable ? isDottedId(id) : isId(id)) || id.size() > longestId)
        return failure(
            "bad-id", named.file,
            inQuotes(id) +
                " cannot be an id. Use up to 100 small Latin letters, digits and _, and begin with a letter.");
    if (!afterDot && isReservedWord(split(id, '.').front()))
        return failure("bad-id", named.file,
                       inQuotes(id) + " is a word of the formula language, so it cannot be an id.");
    if (isIdTaken(project, compiled, named, id))
        return failure("duplicate-id", named.file,
                       "The name " + inQuotes(id) + " is taken, or was once. Choose another.");

    Renamer renamer(project, compiled, old, id);
    // A copy that shares its id with another does not own the mentions of that id.
    const bool ownsId = !(named.pointer.empty() && compiled.clashes.contains(named.file));
    if (ownsId) renamer.followMentions(identity);
    renamer.setId(named, ownsId && isDottedId(old) ? former : FormerId::Forget);
    if (ownsId) renamer.moveTranslations(named.file);
    renamer.commit();
    if (ownsId && identity.subject == Subject::Path)
        movePositions(project, identity.qualifiedId, pathOf(project, named));
    if (!named.pointer.empty()) return named;
    const std::string file = named.file.substr(0, named.file.rfind('/') + 1) + id + ".json";
    moveFile(project, named.file, file);
    if (ownsId && identity.subject == Subject::Path) moveFile(project, layoutFile(named.file), layoutFile(file));
    return Address{file, ""};
}

} // namespace befall
