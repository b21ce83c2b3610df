#include "model/edit/rename.h"

#include "model/edit/branches.h"
#include "model/edit/comments.h"
#include "model/edit/layout.h"
#include "model/text/message.h"
#include "runtime/base/names.h"
#include "runtime/lang/syntax.h"

#include <ranges>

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

/// The `fire` effect with `with role = value` added.
std::string withBinding(const std::string& effect, const std::string& role, const std::string& value) {
    const StatementSyntax whole = parseStatement(effect);
    const StatementSyntax& fire = whole.innermost();
    const std::string binding = role + " = " + value;
    if (fire.bindings.empty())
        return std::string(effect).insert(static_cast<std::size_t>(fire.end), " with " + binding);
    return std::string(effect).insert(static_cast<std::size_t>(fire.bindings.front().name.offset), binding + ", ");
}

class Renamer {
public:
    Renamer(Project& project, const Compiled& compiled, std::string oldId, std::string newId)
        : project_(project), compiled_(compiled), old_(std::move(oldId)), new_(std::move(newId)) {}

    /// Texts elsewhere may have an argument of the same name that is another's.
    void limitTextsTo(const Address& owner) { owners_.push_back(owner); }

    void followMentions(const std::vector<Mention>& mentions) {
        std::map<Address, Spans> inCode;
        std::map<std::string, std::map<std::string, Spans>> inArguments;
        std::map<std::string, MessageRenames> inTexts;
        std::set<Address> asKeys;
        std::map<Address, Spans> inKeys;
        for (const auto& [file, use] : mentions) {
            if (use->access == Access::Pass) continue;
            const Address at = use->inherited ? inheritedFrom(file, *use) : Address{file, use->pointer};
            if (use->isInKey)
                inKeys[at].emplace(use->offset, use->length);
            else if (use->argument.empty() && use->offset >= 0)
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
        for (const auto& [at, spans] : inKeys)
            renameKeys(draft(at.file)[Json::json_pointer(at.parent().pointer)],
                       {{at.key(), spliced(at.key(), spans, new_)}});
        for (const Address& at : std::views::reverse(asKeys))
            renameKeys(draft(at.file)[Json::json_pointer(at.pointer)], {{old_, new_}});
        for (const auto& [file, arguments] : inArguments)
            for (const auto& [argument, spans] : arguments)
                inTexts[file].arguments[argument] = spliced(argument, spans, underscored(new_));
        for (const auto& [file, renames] : inTexts) renameInTexts(file, renames);
    }

    /// A `let` or a loop's variable keeps its name, so a role that took it by name must now be given it. Gives how
    /// many.
    std::size_t bindPassedLocals(const std::vector<Mention>& mentions) {
        std::size_t count = 0;
        for (const auto& [file, use] : mentions) {
            if (use->access != Access::Pass || !use->passedFrom.empty()) continue;
            setValue(draft(file), use->pointer,
                     withBinding(valueAt(draft(file), use->pointer).get<std::string>(), new_, old_));
            ++count;
        }
        return count;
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
        const std::vector<SourceText> before = sourceTextsOf(file, project_.json(file), project_.format());
        const std::vector<SourceText> after = sourceTextsOf(file, draft(file), project_.format());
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

    Json& draft(const std::string& file) { return drafts_.try_emplace(file, project_.json(file)).first->second; }

    Address inheritedFrom(const std::string& file, const Use& use) {
        if (use.pointer != "/pool") return {file, use.pointer};
        const Pool& pool = compiled_.schema->pools[compiled_.unit(file)->event->pool.value_or(0)];
        if (use.subject != Subject::Role) return {headFile, pool.pointer + "/auto"};
        draft(file)["auto"] = pool.automatic; // the pool's other events keep their name for the role
        return {file, "/auto"};
    }

    void renameInTexts(const std::string& file, const MessageRenames& renames) {
        const auto rewritten = [&](std::string_view text) { return renameInMessage(std::string(text), renames); };
        for (const SourceText& source : compiled_.unit(file)->texts) {
            const auto holdsIt = [&](const Address& owner) { return isWithin({file, source.pointer}, owner); };
            if (!source.isMessage() || (!owners_.empty() && std::ranges::none_of(owners_, holdsIt))) continue;
            if (const std::string text = rewritten(source.text); text != source.text)
                setValue(draft(file), source.pointer, text);
            for (const auto& locale : compiled_.locales) {
                const auto translation = locale->find(source);
                if (!translation) continue;
                Json& json = entry(*locale, translation->key);
                json["text"] = rewritten(translation->text);
                if (translation->source) json["source"] = rewritten(*translation->source);
                for (std::size_t i = 0; i < listIn(json, "alternatives").size(); ++i)
                    if (Json& other = json["alternatives"][i]; other.is_string())
                        other = rewritten(other.get<std::string>());
            }
        }
    }

    Project& project_;
    const Compiled& compiled_;
    std::string old_;
    std::string new_;
    std::vector<Address> owners_;
    std::map<std::string, Json> drafts_;
    std::map<std::string, File::Patch> patches_;
};

void moveFile(Project& project, const std::string& from, const std::string& to) {
    if (const auto moved = project.files.extract(from)) project.files[to] = moved.mapped();
}

tl::unexpected<Finding> taken(const Address& named, const std::string& id) {
    return failure("duplicate-id", named.file, Notice("The name %1 is taken, or was once. Choose another.", quote(id)));
}

/// `fire` hands a role on to the role of the same name in the event that it starts, so a rename must keep those alike.
/// Gives the role or parameter at `named`, and then all that are tied to it in this way.
std::vector<Address> tiedByName(const Project& project, const Compiled& compiled, const Address& named) {
    std::multimap<std::string, std::string> ties;
    for (const auto& [path, unit] : compiled.units) {
        for (const Use& use : unit->report.uses) {
            if (use.access != Access::Pass || use.passedFrom.empty()) continue;
            ties.emplace(use.id, use.passedFrom);
            ties.emplace(use.passedFrom, use.id);
        }
    }
    std::vector<std::string> waiting = {identityAt(project, named).qualifiedId};
    std::set<std::string> tied = {waiting.front()};
    while (!waiting.empty()) {
        const auto [first, last] = ties.equal_range(waiting.back());
        waiting.pop_back();
        for (auto tie = first; tie != last; ++tie)
            if (tied.insert(tie->second).second) waiting.push_back(tie->second);
    }
    std::vector<Address> all = {named};
    for (const Address& other : tied.size() > 1 ? localThings(project) : std::vector<Address>())
        if (const Identity identity = identityAt(project, other);
            other != named && identity.subject != Subject::Entity && tied.contains(identity.qualifiedId))
            all.push_back(other);
    return all;
}

/// How many roles are handed on by name.
std::size_t passedRoleCount(const Compiled& compiled) {
    std::size_t count = 0;
    for (const auto& [path, unit] : compiled.units)
        count += static_cast<std::size_t>(std::ranges::count(unit->report.uses, Access::Pass, &Use::access));
    return count;
}

/// Of a role or a parameter, whose new name must also be free wherever it is in sight.
Result<Address> renameLocal(Project& project, const Compiled& compiled, const Address& named, const std::string& id,
                            FormerId former) {
    Project renamed = project;
    Renamer renamer(renamed, compiled, idOf(valueAt(project, named)), id);
    const std::vector<Address> tied = tiedByName(project, compiled, named);
    std::vector<Mention> mentions;
    for (const Address& one : tied) {
        if (isIdTaken(project, compiled, one, id) || (id == "world" && one.parent().key() == "cast"))
            return taken(named, id);
        renamer.limitTextsTo(one.parent().parent());
        std::ranges::copy(mentionsOf(compiled, identityAt(project, one)), std::back_inserter(mentions));
    }
    renamer.followMentions(mentions);
    const std::size_t nowBound = renamer.bindPassedLocals(mentions);
    for (const Address& one : tied) renamer.setId(one, one == named ? former : FormerId::Keep);
    renamer.commit();
    const auto after = compile(renamed, &compiled);
    const auto clashes = [](const Compiled& one) {
        return std::ranges::count_if(one.findings, [](const Finding& finding) {
            return finding.code == "hidden-name" || finding.code == "ambiguous-name";
        });
    };
    const bool breaks =
        compiled.count(Severity::Error) == 0 &&
        (after->count(Severity::Error) > 0 || passedRoleCount(*after) + nowBound != passedRoleCount(compiled));
    if (breaks || clashes(*after) > clashes(compiled)) return taken(named, id);
    project = std::move(renamed);
    return named;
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
            Notice("%1 cannot be an id. Use up to 100 small Latin letters, digits and _, and begin with a letter.",
                   quote(id)));
    if (!afterDot && isReservedWord(split(id, '.').front()))
        return failure("bad-id", named.file,
                       Notice("%1 is a word of the formula language, so it cannot be an id.", quote(id)));
    if (isIdTaken(project, compiled, named, id)) return taken(named, id);
    // A copy that shares its id with another does not own that id, or the mentions of it.
    const bool ownsId = named.pointer.empty() ? !compiled.clashes.contains(named.file)
                                              : std::ranges::count(valueAt(project, named.parent()), old,
                                                                   [](const Json& one) { return idOf(one); }) < 2;
    if (!isDottedId(old) || !ownsId) former = FormerId::Forget;
    if (ownsId && (identity.subject == Subject::Role || identity.subject == Subject::Parameter))
        return renameLocal(project, compiled, named, id, former);

    Renamer renamer(project, compiled, old, id);
    if (ownsId) renamer.followMentions(mentionsOf(compiled, identity));
    renamer.setId(named, former);
    if (ownsId) renamer.moveTranslations(named.file);
    renamer.commit();
    if (ownsId && identity.subject == Subject::Path) {
        movePositions(project, identity.qualifiedId, pathOf(project, named));
        moveComments(project, identity.qualifiedId, pathOf(project, named));
    }
    if (!named.pointer.empty()) return named;
    const std::string file = fileFor(named.file.substr(0, named.file.rfind('/')), id);
    moveFile(project, named.file, file);
    if (ownsId && identity.subject == Subject::Path) moveFile(project, layoutFile(named.file), layoutFile(file));
    return Address{file, ""};
}

} // namespace befall
