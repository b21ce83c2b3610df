#pragma once

#include <QMetaProperty>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

/// Makes a struct a value type of QML, by the name `qmlName`, so that qmllint checks each use of its properties.
#define BEFALL_ROW(Type, qmlName)                                                                                      \
Q_GADGET QML_VALUE_TYPE(qmlName) public : bool operator==(const Type&) const = default;
#define BEFALL_PROPERTY(Type, name) Q_PROPERTY(Type name MEMBER name) Type name = {};
/// With `nameAt(index)`, which is blank past the end: a delegate outlives its item for a moment.
// clang-format off
#define BEFALL_LIST(Type, name) BEFALL_PROPERTY(QList<Type>, name) \
    Q_INVOKABLE Type name##At(int index) const { return (name).value(index); }
// clang-format on

namespace befall {

template <class Row> void setByName(Row& row, const QString& property, const QVariant& value) {
    const QMetaObject& type = Row::staticMetaObject;
    type.property(type.indexOfProperty(qPrintable(property))).writeOnGadget(&row, value);
}

struct Chip {
    BEFALL_ROW(Chip, chipFace)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QString, tone) ///< gain, loss, choice, link, plain or quiet
    BEFALL_PROPERTY(QString, icon) ///< an icon's name or a picture's URL
    BEFALL_PROPERTY(qreal, x)      ///< these three only on a card
    BEFALL_PROPERTY(qreal, y)
    BEFALL_PROPERTY(qreal, width)
    BEFALL_PROPERTY(QString, field) ///< the pointer, within its node, of what it tells of
};

struct ChipLine {
    BEFALL_ROW(ChipLine, chipLine)
    BEFALL_PROPERTY(QList<befall::Chip>, chips)
    BEFALL_PROPERTY(int, depth)
};

struct ChoiceRow {
    BEFALL_ROW(ChoiceRow, choiceRow)
    BEFALL_PROPERTY(QString, id)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(bool, available)
    BEFALL_PROPERTY(QString, note)
    BEFALL_PROPERTY(QList<befall::ChipLine>, preview) ///< its price and changes, and a line for each outcome
};

/// One of two texts that are compared.
struct ChangeSide {
    BEFALL_ROW(ChangeSide, changeSide)
    BEFALL_PROPERTY(QString, text)
    BEFALL_PROPERTY(QVariantList, runs) ///< see diffRuns
};

/// How a node, or another named thing, appears wherever it is listed.
struct NodeLook {
    BEFALL_ROW(NodeLook, nodeLook)
    BEFALL_PROPERTY(QString, address)
    BEFALL_PROPERTY(QString, title)
    BEFALL_PROPERTY(QString, icon)
    BEFALL_PROPERTY(QString, tone)
};

/// Of the event list or the world list.
struct OutlineItem : befall::NodeLook {
    BEFALL_ROW(OutlineItem, outlineItem)
    BEFALL_PROPERTY(QString, key)
    BEFALL_PROPERTY(QString, severity)
    BEFALL_PROPERTY(bool, isSelected)
    BEFALL_PROPERTY(bool, isGroup)
    BEFALL_PROPERTY(QString, group)
    BEFALL_PROPERTY(QString, count)
    BEFALL_PROPERTY(bool, hasComment)
};

} // namespace befall
