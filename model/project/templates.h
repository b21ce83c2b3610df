#pragma once

#include "model/project/project.h"

#include <QStringList>

namespace befall {

/// Where the bundled examples are, relative to the running program.
[[nodiscard]] QString examplesFolder();
[[nodiscard]] QStringList exampleNames();

/// Makes a project in a folder that is new or empty: a copy of an example, or blank if `example` is "blank".
Result<void> createProject(const QString& folder, const QString& example = "blank");

/// Writes the whole project into a folder that is new or empty, with the pictures and other files of its present one.
Result<void> saveProjectAs(const Project& project, const QString& folder);

/// Copies a picture into the project's `images/`, unless it is in the project already. Gives its path there.
Result<std::string> importImage(const QString& root, const QString& picture);

} // namespace befall
