#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// The project's things, as options for drop-down lists.
class Catalog : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    /// pools, kinds, types, groups, seasons, languages; and variables, with `type` and `start`.
    Q_PROPERTY(QVariant lists READ lists NOTIFY listsChanged)
    /// By kind or enum: its fields, shaped like `lists.variables`.
    Q_PROPERTY(QVariant fields READ fields NOTIFY fieldsChanged)
    /// By type: `control` (number, text, flag, one or many), and its `options`. Entities are the selected scenario's.
    Q_PROPERTY(QVariant types READ types NOTIFY typesChanged)

public:
    using View::View;
    void componentComplete() override;

    Q_INVOKABLE [[nodiscard]] QVariantList complete(const QString& address, const QString& text, int cursor,
                                                    bool isMessage) const;
    /// See Wording::content.
    Q_INVOKABLE [[nodiscard]] QString content(const QString& english) const;
    /// Every language, by its own name and its English one.
    Q_INVOKABLE [[nodiscard]] static QVariantList allLanguages();
    /// The pictures that the project has.
    Q_INVOKABLE [[nodiscard]] QVariantList pictures() const;
    /// The options whose label, detail or value holds `words`.
    Q_INVOKABLE [[nodiscard]] static QVariantList filtered(const QVariantList& options, const QString& words);
    [[nodiscard]] QVariant lists() const { return lists_; }
    [[nodiscard]] QVariant fields() const { return fields_; }
    [[nodiscard]] QVariant types() const { return types_; }

Q_SIGNALS:
    void listsChanged();
    void fieldsChanged();
    void typesChanged();

protected:
    void refresh() override;

private:
    [[nodiscard]] QVariantList variables(const Table<Variable>& table, Index first) const;
    [[nodiscard]] QVariantList pools() const;
    [[nodiscard]] QVariantList groups() const;

    /// All that the lists depend on.
    using Basis = std::tuple<std::shared_ptr<const Schema>, FilePtr, QStringList, QString>;

    Basis basis_;
    QVariantMap lists_;
    QVariantMap fields_;
    QVariantMap types_;
};

} // namespace befall
