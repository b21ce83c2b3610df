#pragma once

#include "model/edit/loop_shape.h"
#include "model/editor/document/document.h"

#include <QCoreApplication>

namespace befall {

/// The head of a block, the pick within an effect, or the alternatives of a condition.
[[nodiscard]] std::optional<LoopShape> loopAt(const Project& project, const Address& address);

/// The names that code or a text at one address can use.
class Vocabulary {
    Q_DECLARE_TR_FUNCTIONS(Vocabulary)

public:
    struct Term {
        std::string name;
        QString label;
        QString icon;
        Type type;
        bool writable = false;
        bool hasKey = false;
    };

    /// With `inFilter`, also the member that the loop or the pick at that address looks at.
    Vocabulary(const Document& document, const Address& address, bool inFilter = false);

    [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }
    [[nodiscard]] const Term* find(const std::string& name) const;
    /// What a text can show, by the names that stand in its braces.
    [[nodiscard]] std::vector<Term> textArguments() const;
    /// What a loop or a pick can go through, as options: kinds, enums and sets.
    [[nodiscard]] QVariantList domains() const;
    /// Events, and with `nested` their choices and outcomes too, as options whose value is `prefix` and the path.
    /// Only the first few hundred of those whose event holds `words`.
    [[nodiscard]] QVariantList paths(const QString& prefix, bool nested, const QString& words) const;
    /// What could stand where the cursor is: options, each with the `start` of what it would replace.
    [[nodiscard]] QVariantList completeCode(const QString& code, int cursor) const;
    [[nodiscard]] QVariantList completeText(const QString& text, int cursor) const;

private:
    using AddWord = std::function<void(std::string_view name, const QString& detail, const QString& icon)>;
    [[nodiscard]] Type memberOf(const std::string& domain) const;
    void addFields(const Term& owner);
    void addFieldsOfFields();
    /// Itself, or if it has keys, a term for each that is in sight.
    void addVariable(const Term& term, const Variable& variable);
    /// Gives whether only an event, a pool, a kind, a field or a formula can follow.
    [[nodiscard]] bool addWordsAfterVerb(const QString& before, const QString& word, const AddWord& add) const;
    [[nodiscard]] QVariantList codeWords(const QString& before, const QString& word) const;

    const Document& document_;
    std::vector<Term> keys_; ///< the locals, and the variables that hold an entity
    std::vector<Term> terms_;
    std::vector<Term> onlyInTexts_;
};

} // namespace befall
