#pragma once

#include "model/edit/entities.h"
#include "model/editor/document/view.h"

namespace befall {

struct PlainField {
    BEFALL_ROW(PlainField, plainField)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, label)     ///< a message id
    BEFALL_PROPERTY(QStringList, sorts) ///< of the nodes that have it
    BEFALL_PROPERTY(bool, isFlag)
    BEFALL_PROPERTY(bool, isAmount)
    BEFALL_PROPERTY(QString, fallback)
    BEFALL_PROPERTY(bool, isRare)
};

struct CatalogLists {
    BEFALL_ROW(CatalogLists, catalogLists)
    BEFALL_PROPERTY(QVariantList, pools)
    BEFALL_PROPERTY(QVariantList, kinds)
    BEFALL_PROPERTY(QVariantList, types)
    BEFALL_PROPERTY(QVariantList, groups)
    BEFALL_PROPERTY(QVariantList, languages)
    BEFALL_PROPERTY(QVariantList, seasons)
    BEFALL_PROPERTY(bool, hasMonths)
    BEFALL_PROPERTY(QVariantList, variables)  ///< each also with `type`, `start`, and its `pointer` in `values`
    BEFALL_PROPERTY(QVariantList, keys)       ///< the kinds and enums
    BEFALL_PROPERTY(QVariantList, properties) ///< shaped like `variables`
};

/// How a constant of one type is entered.
struct TypeControl {
    BEFALL_ROW(TypeControl, typeControl)
    BEFALL_PROPERTY(QString, control)      ///< number, text, flag, one or many
    BEFALL_PROPERTY(QVariantList, options) ///< entities are the selected scenario's
};

struct TypeControls {
    BEFALL_ROW(TypeControls, typeControls)
    QHash<QString, TypeControl> byType;

    Q_INVOKABLE [[nodiscard]] befall::TypeControl of(const QString& type) const { return byType.value(type, {"text"}); }
};

/// Shaped like an item of CatalogLists::variables.
[[nodiscard]] QVariantMap columnOption(const Document& document, const EntityColumn& column);

/// The project's things, as options for drop-down lists.
class Catalog : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(befall::CatalogLists lists MEMBER lists_ NOTIFY listsChanged)
    /// By kind or enum: its fields, shaped like `lists.variables`.
    Q_PROPERTY(QVariant fields MEMBER fields_ NOTIFY fieldsChanged)
    Q_PROPERTY(befall::TypeControls types MEMBER types_ NOTIFY typesChanged)

public:
    void componentComplete() override;

    Q_INVOKABLE [[nodiscard]] QVariantList complete(const QString& address, const QString& text, int cursor,
                                                    bool isMessage) const;
    /// The fields whose row in format.cpp names this part of a node's form: gates, choices or filing.
    Q_INVOKABLE [[nodiscard]] static QList<befall::PlainField> plainFields(const QString& part);
    /// See Wording::content.
    Q_INVOKABLE [[nodiscard]] QString content(const QString& english) const;
    /// Every language, by its own name and its English one.
    Q_INVOKABLE [[nodiscard]] static QVariantList allLanguages();
    /// The pictures that the project has.
    /// The built-in ones. Each value is `+` and a name.
    Q_INVOKABLE [[nodiscard]] static QVariantList icons();
    /// The project's choices that hold these words, as options.
    Q_INVOKABLE [[nodiscard]] QVariantList choices(const QString& words) const;
    Q_INVOKABLE [[nodiscard]] QString placeOf(const QString& path) const;
    Q_INVOKABLE [[nodiscard]] QVariantList pictures(bool orAnyFile = false) const;
    /// The value of the option that has these words as its value, also with dots for "_", or else as its label.
    Q_INVOKABLE [[nodiscard]] static QString named(const QVariantList& options, const QString& words);
    /// The options whose label, detail or value holds `words`.
    Q_INVOKABLE [[nodiscard]] static QVariantList filtered(const QVariantList& options, const QString& words);

Q_SIGNALS:
    void listsChanged();
    void fieldsChanged();
    void typesChanged();

protected:
    void refresh() override;

private:
    [[nodiscard]] QVariantList variables(const Table<Variable>& table, Index first) const;
    [[nodiscard]] QVariantList pools() const;

    /// All that the lists depend on.
    using Basis = std::tuple<std::shared_ptr<const Schema>, FilePtr, QStringList, QString>;

    Basis basis_;
    CatalogLists lists_;
    QVariant fields_ = QVariantMap();
    TypeControls types_;
};

} // namespace befall
