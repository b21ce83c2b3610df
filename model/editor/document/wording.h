#pragma once

#include "model/edit/shapes.h"
#include "model/editor/document/document.h"

#include <QCoreApplication>

namespace befall {

/// Puts a project's things into the words and chips that the editor shows.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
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
    [[nodiscard]] static QString percent(double share);
    [[nodiscard]] static QString verb(const std::string& verb, const Type& type);

    /// `tone` is gain, loss, choice, link or plain; `icon` an icon's name or a picture's URL.
    [[nodiscard]] static QVariantMap chip(const QString& text, const QString& tone = "plain", const QString& icon = {});
    [[nodiscard]] static QString iconOf(const Project& project, const Variable& variable);
    [[nodiscard]] static QVariantMap conditionChip(const Document& document, const std::string& source);
    [[nodiscard]] static QVariantMap effectChip(const Document& document, const std::string& source);
};

} // namespace befall
