#pragma once

#include "model/editor/document/document.h"
#include "model/editor/document/row_types.h"
#include "model/words/code_words.h"

#include <QCoreApplication>

namespace befall {

/// Puts a project's things into the words and chips that the editor shows.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// In the language of the interface.
    [[nodiscard]] static Narrator narrator();
    [[nodiscard]] static CodeWords codeWords(const Document& document);
    [[nodiscard]] static QString notice(const Notice& notice);
    /// `stock_food` gives "Stock food".
    [[nodiscard]] static QString fromId(const std::string& id);
    /// The label in the source language, else words made from the id.
    [[nodiscard]] static QString label(const Schema& schema, const Named& named);
    /// A node's label, title or text, else words made from its id.
    [[nodiscard]] static QString title(const Json& node);
    [[nodiscard]] static QString eventTitle(const Document& document, const std::string& id);
    /// "Captives for sale › Meet him › effects"
    [[nodiscard]] static QString place(const Document& document, const Address& address);
    [[nodiscard]] static QString value(const Formatter& format, const Type& type, Value value);
    [[nodiscard]] static QString turns(int count);
    [[nodiscard]] static QString duration(const Json& written);
    /// A field of the format, as the undo history speaks of it.
    [[nodiscard]] static QString fieldName(const std::string& key);
    /// First words for a new thing, marked with QT_TRANSLATE_NOOP("Content", …). Players will read them, so they are
    /// translated only if the project is written in the editor's language.
    [[nodiscard]] static std::string content(const Document& document, const char* english,
                                             const char* context = "Content");
    [[nodiscard]] static QString percent(double share);
    [[nodiscard]] static QString verb(const std::string& verb, const Type& type);

    [[nodiscard]] static QString iconOf(const Project& project, const Variable& variable);
    [[nodiscard]] static Chip conditionChip(const Document& document, const std::string& source);
    /// An item of `effects`, which may be a block.
    [[nodiscard]] static Chip effectChip(const Document& document, const Json& effect);
    [[nodiscard]] static Chip priceChip(const Document& document, const std::string& payer, const Json& amount);
    /// Empty for an event that is ready.
    [[nodiscard]] static QString status(const Project& project, const Json& event);
};

} // namespace befall
