#pragma once

#include "runtime/lang/schema.h"

#include <QHash>
#include <QStringList>
#include <set>

namespace befall {

/// In folded case, with `_` and any run of spaces as one space.
[[nodiscard]] QString matchKey(const QString& words);
/// Nothing if it is no number. Takes a decimal comma, spaces between thousands and a true minus.
/// Throws NoticeError for one such as `1,000` or `1.000`, which can be read in two ways.
[[nodiscard]] std::optional<double> numberInCell(const QString& cell);
/// At line breaks and semicolons, and at commas that can mean nothing else.
[[nodiscard]] QStringList itemsInCell(const QString& cell);

/// Turns what designers write in a sheet, such as `Money > 40` and `Food -50`, into code.
/// All of these throw NoticeError for a label that several things have.
class LabelledCode {
public:
    struct NewName {
        std::string id;
        std::string label;
        bool isFlag = false;
    };

    explicit LabelledCode(const Schema& schema);

    [[nodiscard]] std::string condition(const QString& written);
    [[nodiscard]] std::string effect(const QString& written);
    [[nodiscard]] std::string formula(const QString& written) const;
    /// So that a condition in an earlier row knows a new flag whose name has several words.
    void noteFlagsSetBy(const QString& effects);
    /// The id for a label, an id or a new name.
    [[nodiscard]] std::string variable(const QString& name, bool isFlag = false);
    [[nodiscard]] const Variable* knownVariable(const QString& name) const;

    std::set<std::string> locals;         ///< of the event at hand, which win over labels
    QHash<QString, std::string> eventIds; ///< by the matchKey of a title
    std::vector<NewName> newNames;

private:
    void addName(const QString& words, const std::string& id, int rank);
    [[nodiscard]] std::optional<std::string> idFor(const QString& words) const;
    [[nodiscard]] bool isLanguageWord(const QString& word) const;
    [[nodiscard]] bool isPlainName(const QString& words) const;

    struct Meaning {
        std::set<std::string> ids;
        int rank = 0; ///< a lower one hides the higher
    };
    const Schema& schema_;
    QHash<QString, Meaning> names_;
    qsizetype mostWords_ = 1;
};

} // namespace befall
