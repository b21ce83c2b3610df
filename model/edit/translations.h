#pragma once

#include "model/edit/edits.h"

namespace befall {

/// For each language, the entries that translate the texts of a thing and of all below it: in story order, and null
/// where there is none. With `removes` they are taken out of the project.
Json takeTranslations(Project& project, const Address& thing, bool removes);

/// Files what `takeTranslations` gave under the keys of other things that have the same texts.
/// Languages that the project lacks are passed over.
void giveTranslations(Project& project, const std::vector<std::pair<Address, Json>>& given);

/// For texts whose meaning has not changed since `before`: marks the translations that were current then as current.
void keepTranslationsCurrent(Project& project, const Project& before);

} // namespace befall
