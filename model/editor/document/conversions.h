#pragma once

#include "model/edit/edits.h"

#include <QUrl>
#include <QVariant>

namespace befall {

/// QML knows an address as `file|pointer`, and extends it by appending `/key`.
[[nodiscard]] QString addressText(const Address& address);
[[nodiscard]] Address addressFrom(const QString& text);

[[nodiscard]] Json jsonFrom(const QVariant& variant);
[[nodiscard]] QVariant variantFrom(const Json& json);
/// A string as it is, and anything else as a user would type it.
[[nodiscard]] QString typedText(const Json& json);

/// A number if it reads as one, else the text as it is: a formula, or a problem to show.
[[nodiscard]] Json numberOrText(const QString& typed);

/// Split at commas.
[[nodiscard]] Json wordList(const QString& typed);

/// A typed path without its quotes, and with `~/` as the home folder.
[[nodiscard]] QString meantPath(const QString& typed);

/// Likewise, and from the project's folder unless it is absolute. Empty stays empty.
[[nodiscard]] QString typedPath(const Project& project, const QString& typed);
/// In any case, each of the words anywhere.
[[nodiscard]] bool holdsWords(const QString& text, const QString& words);
/// Empty unless the picture is a file inside the project.
[[nodiscard]] QUrl pictureUrl(const Project& project, const std::string& image);

/// For a label, which would take its direction from the first letter, even that of a name or an argument.
[[nodiscard]] QString withDirection(const QString& text, const std::string& tag);

/// For Formatter::lessThanInValues, in words that go on to the two functions below.
inline constexpr std::string_view shieldedLessThan = "\uE000";
/// For the control Prose, which shows `<b>` and `<i>` as such.
[[nodiscard]] QString withMarkup(QString words);
[[nodiscard]] QString withoutMarkup(QString words);

/// "error" or "warning".
[[nodiscard]] inline QString severityName(const Problem& problem) {
    return problem.severity == Severity::Error ? "error" : "warning";
}

/// One entry of a drop-down list.
[[nodiscard]] QVariantMap option(const QString& value, const QString& label, const QString& detail = {},
                                 const QString& icon = {});

} // namespace befall
