#pragma once

#include <QStringList>

// How people say in English what a formula says in signs. Names stay as they are.
namespace befall {

/// "Hull below 30 and Summer" gives "Hull < 30" and "Summer".
[[nodiscard]] QStringList conditionsInSigns(const QString& written);
/// "lose 5 rations and +2 Morale" gives "rations -5" and "+2 Morale". "nothing" gives none.
[[nodiscard]] QStringList effectsInSigns(const QString& written);

} // namespace befall
