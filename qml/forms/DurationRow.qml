import QtQuick
import Befall
import Befall.Model

FormRow {
    id: root

    property string placeholder: "0"
    property bool mayBeNever: false
    readonly property var parts: /^(\d*\.?\d*) ?(?:(year|turn)s?)?$/.exec(field.text)
    property bool wantsFormula: false
    readonly property string unit: field.text === "never" ? "never" : !parts || wantsFormula ? "formula" : parts[2] ?? "turn"

    function spell(amount: string, unit: string): string {
        return unit === "year" ? amount + (amount === "1" ? " year" : " years") : amount;
    }

    busy: amount.activeFocus || formula.activeFocus
    kind: Field.Number

    onAddressChanged: wantsFormula = false

    Input {
        id: amount

        Accessible.name: root.label
        objectName: root.objectName + "Box"
        placeholderText: root.placeholder
        text: root.parts ? root.parts[1] : ""
        visible: root.unit === "turn" || root.unit === "year"
        wrong: root.field.problem !== ""

        validator: RegularExpressionValidator {
            regularExpression: /\d{0,6}\.?\d{0,2}/
        }

        Keys.onPressed: event => Shared.takeUndoKeys(event)
        onActiveFocusChanged: root.field.finish()
        onTextEdited: root.field.type(root.spell(text, root.unit))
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
        options: [{value: "turn", label: qsTr("turn(s)", "", Number(amount.text))},
                  ...(Shared.lists.seasons.length > 0 ? [{value: "year", label: qsTr("year(s)", "", Number(amount.text))}] : []),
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
}
