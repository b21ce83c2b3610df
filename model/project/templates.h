#pragma once

#include "model/project/project.h"

#include <QStringList>

namespace befall {

/// The pools of the events that the templates "Every turn" and "Ending" make.
inline const std::string upkeepPool = "upkeep";
inline const std::string endingsPool = "endings";

/// Of what is installed beside the running program.
[[nodiscard]] QString dataFolder();
[[nodiscard]] QString examplesFolder();
[[nodiscard]] QStringList exampleNames();

/// A turn is one of the `seasons` or `months`; null for any other preset. `word` may translate the seasons' labels.
[[nodiscard]] Json calendarOf(const QString& preset, const std::string& language,
                              const std::function<std::string(MessageId)>& word);

/// Makes a project in a folder that is new or empty: "blank", a small "settlement", or a copy of an example, which
/// keeps its own calendar and name. Without a `name`, the others take the folder's.
Result<void> createProject(const QString& folder, const QString& example = "blank", const QString& calendar = "seasons",
                           const QString& name = {});

/// Paths of the icons that come with Befall.
[[nodiscard]] QStringList builtInIcons();
/// Copies one into the project, with its licence. Gives its path there.
[[nodiscard]] Result<std::string> importIcon(const QString& root, const QString& name);

/// Writes the whole project into a folder that is new or empty, with the pictures and other files of its present one.
Result<void> saveProjectAs(const Project& project, const QString& folder);

/// Copies a picture into the project's `images/`, unless it is in the project already. Gives its path there.
Result<std::string> importImage(const QString& root, const QString& picture);

} // namespace befall
