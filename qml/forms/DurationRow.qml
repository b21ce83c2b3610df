import QtQuick
import Befall
import Befall.Model

FormRow {
    id: root

    property string placeholder: "0"
    property bool mayBeNever: false
    property bool offersModifiers: false
    property bool wantsFormula: false
    // It outlasts an empty box until the user leaves that.
    property string typedUnit
    readonly property string unit: wantsFormula && field.timeUnit !== "never" ? "formula" : (!field.isSet && typedUnit) || field.timeUnit
    // For the unit's plural form, in which a fraction counts as several.
    readonly property int howMany: Number.isInteger(field.timeCount) ? Number(count || placeholder) : 2
    readonly property string count: field.isSet && (unit === "turn" || unit === "year") ? String(field.timeCount) : ""

    function spell(typed: string, unit: string): string {
        const count = Number(typed) || 0;
        return typed && (unit === "year" ? count + (count === 1 ? " year" : " years") : String(count));
    }

    busy: amount.activeFocus || formula.activeFocus
    kind: Field.Number

    onAddressChanged: wantsFormula = false
    onCountChanged: if (!amount.isTyping) amount.text = count

    Input {
        id: amount

        // So that "1." is not turned into "1" on the way to "1.5".
        property bool isTyping: false

        Accessible.name: root.label
        objectName: root.objectName + "Box"
        placeholderText: root.placeholder
        visible: root.unit === "turn" || root.unit === "year"
        wrong: root.field.hasError

        validator: RegularExpressionValidator {
            regularExpression: /\d{0,6}\.?\d{0,2}/
        }

        Keys.onPressed: event => Shared.takeUndoKeys(event)
        onActiveFocusChanged: {
            root.field.finish();
            root.typedUnit = "";
            text = root.count;
        }
        onTextEdited: {
            isTyping = true;
            root.typedUnit = root.unit;
            root.field.type(root.spell(text, root.unit));
            isTyping = false;
        }
    }
    SmartText {
        id: formula

        Accessible.name: root.label
        field: root.field
        language: "code"
        visible: root.unit === "formula"

        onActiveFocusChanged: if (activeFocus) root.wantsFormula = true
    }
    Select {
        Layout.alignment: Qt.AlignTop
        Layout.fillWidth: root.unit !== "formula"
        objectName: root.objectName + "Unit"
        options: [{value: "turn", label: qsTr("turn(s)", "", root.howMany)},
                  ...(Shared.lists.seasons.length > 0 ? [{value: "year", label: qsTr("year(s)", "", root.howMany)}] : []),
                  ...(root.mayBeNever ? [{value: "never", label: qsTr("never")}] : []),
                  {value: "formula", label: qsTr("formula")}]
        text: qsTr("Unit")
        value: root.unit

        onPicked: unit => {
            root.wantsFormula = unit === "formula";
            if (unit === "never")
                root.field.type(unit);
            else if (unit !== "formula" || root.field.text === "never")
                root.field.type(root.spell(amount.text || "1", unit));
            root.field.finish();
        }
    }
    ModifierButton {
        base: root.placeholder
        field: root.field
        visible: root.offersModifiers && root.unit !== "never"
    }
}
