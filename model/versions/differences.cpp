#include "model/versions/differences.h"

#include "model/edit/creation.h"
#include "model/edit/layout.h"
#include "model/edit/rename.h"
#include "model/project/merge.h"
#include "runtime/base/names.h"

#include <set>

namespace befall {
namespace {

using ChangeSort = Difference::Change;
using Matches = std::vector<std::optional<std::size_t>>;

/// For each of `now`, its place in `older`.
Matches matchById(const std::vector<const Json*>& older, const std::vector<const Json*>& now) {
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < older.size(); ++i) places.emplace(idOf(*older[i]), i);
    // The other version may be the newer one.
    for (std::size_t i = 0; i < older.size(); ++i)
        for (const Json& former : listIn(*older[i], "was")) places.emplace(idOf(former), i);
    Matches matches(now.size());
    std::vector<bool> isTaken(older.size());
    const auto match = [&](std::size_t i, const std::string& id, bool mustBePresentId) {
        const auto found = places.find(id);
        if (matches[i] || found == places.end() || isTaken[found->second]) return;
        if (mustBePresentId && idOf(*older[found->second]) != id) return;
        matches[i] = found->second;
        isTaken[found->second] = true;
    };
    for (std::size_t i = 0; i < now.size(); ++i) match(i, idOf(*now[i]), true);
    for (std::size_t i = 0; i < now.size(); ++i) {
        match(i, idOf(*now[i]), false);
        for (const Json& former : listIn(*now[i], "was")) match(i, idOf(former), false);
    }
    return matches;
}

std::vector<std::string> keysOfEither(const Json& one, const Json& other) {
    std::vector<std::string> keys;
    std::unordered_set<std::string_view> seen;
    for (const Json* object : {&other, &one})
        for (auto item = object->begin(); object->is_object() && item != object->end(); ++item)
            if (seen.insert(item.key()).second) keys.push_back(item.key());
    return keys;
}

bool holdsThings(const FieldSpec& field, const Json& list) {
    return field.type == FieldSpec::Type::List &&
           (field.holds & owners::WithId & ~Owners{owners::Requirement | owners::Variant}) != 0 &&
           (list.is_null() ||
            (list.is_array() && std::ranges::none_of(list, [](const Json& one) { return idOf(one).empty(); })));
}

class VersionComparer {
public:
    VersionComparer(const Project& older, const Project& now) : older_(older), now_(now) {
        std::map<std::string, std::array<std::vector<std::string>, 2>> things; // by folder
        for (const std::string& path : changedFiles(older, now)) {
            const std::string folder = split(path, '/').front();
            const std::array sides = {older.find(path), now.find(path)};
            if (folder == "layout") continue;
            if (std::ranges::any_of(sides, [](const FilePtr& file) { return file && file->error; }))
                found.push_back({ChangeSort::Changed, "file", path, "", {}, {}, {path, ""}});
            else if (folder == "comments")
                compareComment(path);
            else if (folder == "locales")
                compareLocale(path, sides[0], sides[1]);
            else if (path == headFile)
                compareThing({path, ""}, {path, ""}, owners::Project);
            else
                for (std::size_t side = 0; side < sides.size(); ++side)
                    if (sides.at(side)) things[folder].at(side).push_back(path);
        }
        for (const auto& [folder, files] : things) compareFiles(files[0], files[1]);
        std::ranges::stable_partition(found,
                                      [](const Difference& one) { return one.thing.file.starts_with("events/"); });
    }

    std::vector<Difference> found;
    std::vector<std::pair<Address, std::string>> renames; ///< in the older version, the innermost first

private:
    [[nodiscard]] static Difference about(const Project& project, const Address& thing, ChangeSort change) {
        if (thing == Address{headFile, ""}) return {change, "project", "", "", {}, {}, thing};
        if (thing.file.starts_with("locales/")) return {change, "language", stemOf(thing.file), "", {}, {}, thing};
        return {change, sortOf(project, thing), identityAt(project, thing).qualifiedId, "", {}, {}, thing};
    }

    Difference& noteChange(const Address& thing, const std::string& pointer, const FieldSpec* spec, Json before,
                           Json after) {
        Difference& one = found.emplace_back(about(now_, thing, ChangeSort::Changed));
        one.field = qs(pointer).mid(1).replace('/', '.').replace("~1", "/").replace("~0", "~").toStdString();
        one.before = std::move(before);
        one.after = std::move(after);
        one.pointer = pointer;
        one.spec = spec;
        return one;
    }

    /// Gives the matches. `placeFor` tells where one that was removed would go back to.
    Matches compareThings(const std::vector<Address>& olds, const std::vector<Address>& nows, Owners owner,
                          const std::function<Address(const Address&)>& placeFor) {
        const auto valuesOf = [](const Project& project, const std::vector<Address>& addresses) {
            std::vector<const Json*> values;
            values.reserve(addresses.size());
            for (const Address& address : addresses) values.push_back(&valueAt(project, address));
            return values;
        };
        Matches matches = matchById(valuesOf(older_, olds), valuesOf(now_, nows));
        std::vector<bool> isKept(olds.size());
        for (std::size_t i = 0; i < nows.size(); ++i) {
            if (const auto match = matches[i]) {
                isKept[*match] = true;
                compareThing(olds[*match], nows[i], owner);
            } else {
                found.emplace_back(about(now_, nows[i], ChangeSort::Added)).after = valueAt(now_, nows[i]);
            }
        }
        for (std::size_t i = 0; i < olds.size(); ++i) {
            if (isKept[i]) continue;
            Difference& gone = found.emplace_back(about(older_, olds[i], ChangeSort::Removed));
            gone.before = valueAt(older_, olds[i]);
            gone.thing = placeFor(olds[i]);
        }
        return matches;
    }

    void compareFiles(const std::vector<std::string>& olds, const std::vector<std::string>& nows) {
        const auto addressesOf = [](const std::vector<std::string>& files) {
            std::vector<Address> addresses;
            addresses.reserve(files.size());
            for (const std::string& file : files) addresses.push_back({file, ""});
            return addresses;
        };
        const Matches matches = compareThings(addressesOf(olds), addressesOf(nows),
                                              ownerOfFile((olds.empty() ? nows : olds).front()), std::identity());
        for (std::size_t i = 0; i < nows.size(); ++i)
            if (const auto match = matches[i]; match && groupOf(olds[*match]) != groupOf(nows[i]))
                noteChange({nows[i], ""}, "", nullptr, groupOf(olds[*match]), groupOf(nows[i])).field = "group";
    }

    void compareList(const Address& old, const Address& thing, const std::string& pointer, const FieldSpec& field) {
        const Address oldList{old.file, old.pointer + pointer};
        const Address list{thing.file, thing.pointer + pointer};
        const auto itemsOf = [](const Project& project, const Address& at) {
            std::vector<Address> items(valueAt(project, at).size());
            for (std::size_t i = 0; i < items.size(); ++i) items[i] = at.child(i);
            return items;
        };
        const Matches matches = compareThings(itemsOf(older_, oldList), itemsOf(now_, list), field.holds,
                                              [&](const Address& gone) { return list.child(gone.key()); });
        std::map<std::size_t, std::string> byOldPlace;
        Json after = Json::array();
        for (std::size_t i = 0; i < matches.size(); ++i)
            if (const auto match = matches[i]) after.push_back(byOldPlace[*match] = idOf(valueAt(now_, list)[i]));
        Json before = Json::array();
        for (const auto& [place, id] : byOldPlace) before.push_back(id);
        if (before != after) noteChange(thing, pointer, &field, before, after).isOrder = true;
    }

    void compareFields(const Address& old, const Address& thing, const std::string& within, Owners owner) {
        const Json& olds = valueAt(valueAt(older_, old), within);
        const Json& nows = valueAt(valueAt(now_, thing), within);
        for (const std::string& key : keysOfEither(olds, nows)) {
            const Json& before = member(olds, key);
            const Json& after = member(nows, key);
            if (key == "id" || key == "was" || key == "$schema" || key == "strings" || isSameJson(before, after))
                continue;
            if (before.empty() && after.empty()) continue; // an empty list says no more than none
            const FieldSpec* field = findField(key, owner);
            const std::string pointer = childPointer(within, key);
            const bool areObjects = (before.is_object() || before.is_null()) && (after.is_object() || after.is_null());
            if (field && holdsThings(*field, before) && holdsThings(*field, after)) {
                compareList(old, thing, pointer, *field);
            } else if (field && field->type == FieldSpec::Type::Object && before.is_object() && after.is_object()) {
                compareFields(old, thing, pointer, field->holds);
            } else if (field && areObjects &&
                       (field->isUsersOwn() || field->type == FieldSpec::Type::Costs ||
                        field->type == FieldSpec::Type::Map)) {
                for (const std::string& own : keysOfEither(before, after))
                    if (!isSameJson(member(before, own), member(after, own)))
                        noteChange(thing, childPointer(pointer, own), field, member(before, own), member(after, own));
            } else {
                noteChange(thing, pointer, field, before, after);
            }
        }
    }

    void compareThing(const Address& old, const Address& thing, Owners owner) {
        const std::string oldId = idOf(valueAt(older_, old));
        const std::string id = idOf(valueAt(now_, thing));
        if (oldId != id) noteChange(thing, "/id", nullptr, oldId, id).change = ChangeSort::Renamed;
        compareFields(old, thing, "", owner);
        if (oldId != id) renames.emplace_back(old, id);
    }

    void compareComment(const std::string& path) {
        const Json& before = older_.json(path);
        const Json& after = now_.json(path);
        if (isSameJson(before, after)) return;
        ChangeSort change = before.is_null() ? ChangeSort::Added : ChangeSort::Changed;
        if (after.is_null()) change = ChangeSort::Removed;
        found.push_back({change, "comment", stemOf(path), "", before, after, {path, ""}});
    }

    void compareLocale(const std::string& path, const FilePtr& old, const FilePtr& now) {
        const Address file{path, ""};
        if (!old || !now) {
            found.push_back(about(now_, file, now ? ChangeSort::Added : ChangeSort::Removed));
            return;
        }
        std::set<std::string> keys;
        for (const FilePtr& side : {old, now})
            for (const auto& entry : side->patch()) keys.insert(entry.first);
        if (&old->base() != &now->base()) {
            compareFields(file, file, "", owners::Locale);
            for (std::string& key :
                 keysOfEither(member(old->base().json(), "strings"), member(now->base().json(), "strings")))
                keys.insert(std::move(key));
        }
        for (const std::string& key : keys)
            if (!isSameJson(old->entry(key), now->entry(key)))
                found.push_back(
                    {ChangeSort::Changed, "translation", key, stemOf(path), old->entry(key), now->entry(key), file});
    }

    const Project& older_;
    const Project& now_;
};

/// What was added since stays where it is.
void restoreOrder(Project& project, const Address& list, const Json& ids) {
    const Json& items = valueAt(project, list);
    std::unordered_map<std::string, const Json*> byId;
    for (const Json& item : items) byId.emplace(idOf(item), &item);
    const std::set<std::string> moved = ids;
    Json ordered = Json::array();
    auto next = ids.begin();
    for (const Json& item : items)
        ordered.push_back(moved.contains(idOf(item)) && next != ids.end() ? *byId.at(*next++) : item);
    setValue(project, list, std::move(ordered));
}

Result<void> takeFormerId(Project& project, const Compiled& compiled, const Difference& difference) {
    return rename(project, compiled, difference.thing, difference.before, FormerId::Forget)
        .map([&](const Address& thing) {
            Json formers = Json::array();
            for (const Json& former : listIn(valueAt(project, thing), "was"))
                if (former != difference.before) formers.push_back(former);
            setValue(project, thing.child("was"), formers.empty() ? Json() : formers);
            if (valueAt(project, thing).size() == 1 && sortOf(project, thing) == "value")
                setValue(project, thing, difference.before);
        });
}

} // namespace

std::string Difference::key() const {
    return std::to_string(static_cast<int>(change)) + sort + ' ' + path + ' ' + field;
}

Differences differencesBetween(Project older, const Project& now) {
    VersionComparer plain(older, now);
    if (plain.renames.empty()) return {std::move(older), std::move(plain.found)};
    std::shared_ptr<const Compiled> compiled;
    for (const auto& [named, id] : plain.renames) {
        compiled = compile(older, compiled.get());
        (void)rename(older, *compiled, named, id); // if it is refused, the uses are listed as changes
    }
    const auto isRename = [](const Difference& one) { return one.change == ChangeSort::Renamed; };
    std::erase_if(plain.found, std::not_fn(isRename));
    std::ranges::remove_copy_if(VersionComparer(older, now).found, std::back_inserter(plain.found), isRename);
    return {std::move(older), std::move(plain.found)};
}

Result<void> revert(Project& project, const Compiled& compiled, const Project& older, const Difference& difference) {
    const Address& thing = difference.thing;
    const Address field{thing.file, thing.pointer + difference.pointer};
    if (difference.change == ChangeSort::Renamed) return takeFormerId(project, compiled, difference);
    if (difference.field == "group" && difference.pointer.empty())
        return moveToGroup(project, thing.file, difference.before).map([](const Address& /*moved*/) {});
    if (difference.change == ChangeSort::Removed && thing.pointer.empty() && project.find(thing.file))
        return failure("duplicate-id", thing.file, Notice("That group already has a file of this name."));
    if (difference.change == ChangeSort::Added) {
        removeThing(project, thing);
    } else if (difference.sort == "translation") {
        project.patch(thing.file, {{difference.path, difference.before}});
    } else if (difference.isOrder) {
        restoreOrder(project, field, difference.before);
    } else if (!difference.pointer.empty()) {
        setValue(project, field, difference.before);
    } else if (thing.pointer.empty()) {
        project.set(thing.file, older.find(thing.file));
        if (difference.sort == "event") project.set(layoutFile(thing.file), older.find(layoutFile(thing.file)));
    } else {
        moveItem(project, appendItem(project, thing.parent(), difference.before), std::stoul(thing.key()));
    }
    return {};
}

} // namespace befall
