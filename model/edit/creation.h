#pragma once

#include "model/edit/identity.h"

// Makes and removes whole things.
namespace befall {

/// Writes an event or a scenario to `folder`, under the first free id from `wantedId` on.
Address addFile(Project& project, const Compiled& compiled, const std::string& folder, const std::string& wantedId,
                Json json);
/// Appends a named thing to a list, under the first free id from its own on.
Address addNamed(Project& project, const Compiled& compiled, const Address& list, Json named);

/// A pool in which a new event would soon fire: `preferred` if that will do. Adds one if there is none.
std::string poolForNewEvent(Project& project, const Compiled& compiled, const std::string& preferred, bool asksPlayer);

/// One that runs before the others in every turn. Adds it if there is none.
std::string poolForUpkeep(Project& project, const Compiled& compiled);
/// One that reacts, so that the game ends as soon as it is decided. Adds it if there is none.
std::string poolForEndings(Project& project, const Compiled& compiled);

/// Its translations are kept until purged.
void removeThing(Project& project, const Address& address);
/// `group` is a folder under `events/`, or empty for none.
Result<Address> moveToGroup(Project& project, const std::string& file, const std::string& group);
/// Of that group and the groups in it, or with none, all. Fails if the group is unknown, or a file cannot be read.
[[nodiscard]] Result<std::vector<std::string>> eventFilesIn(const Project& project,
                                                            const std::optional<std::string>& group);
/// A folder's name made from what a user typed.
[[nodiscard]] std::string groupFolder(const std::string& typed);

} // namespace befall
