pragma ComponentBehavior: Bound

import QtQuick
import Befall
import Befall.Model

// One condition or effect: three pickers, or a formula.
ColumnLayout {
    id: root

    property alias address: row.address
    property alias isEffect: row.isEffect
    property alias filter: row.filter
    // The list's item, if that is more than the code.
    property string itemAddress: address
    property var extras: []
    // Whether it tells how the preview stands.
    property bool followsPreview: !isEffect && filter < 0
    readonly property codePickers pickers: row.pickers

    readonly property bool isBlock: isEffect && row.isObject
    // The blocks, and the effects that have no pickers, each as = and the start of its formula.
    readonly property var starters: [
        {value: "{if", label: qsTr("If … then …"), detail: "if", icon: "split"},
        {value: "{for", label: qsTr("Repeat for each"), detail: "for", icon: "repeat"},
        {value: "=let amount = ", label: qsTr("Remember a value"), detail: "let", icon: "variable"},
        {value: "=do ", label: qsTr("Run a formula"), detail: "do", icon: "sigma"},
        {value: "=cancel ", label: qsTr("Cancel an event"), detail: "cancel", icon: "circle-slash"},
        {value: "=draw ", label: qsTr("Draw from a pool"), detail: "draw", icon: "layers"},
        {value: "=spawn ", label: qsTr("Make a person or thing"), detail: "spawn", icon: "user"},
        {value: "=remove ", label: qsTr("Remove a person or thing"), detail: "remove", icon: "user"},
        {value: "=emit ", label: qsTr("Send a signal to the game"), detail: "emit", icon: "radio"},
        {value: "=end ", label: qsTr("End the playthrough"), detail: "end", icon: "flag"}
    ]

    signal chose(string value)
    // See ItemMenu.
    signal displaced

    function takeKeys(): void {
        row.wanted();
    }

    // A row that is left empty would be an error, and stop its event.
    function dropIfUnwanted(): void {
        if (row.isSet && row.text === "" && pickers.asPickers && filter < 0 && /\/(effects|when|where|setup)\/\d+$/.test(address)) {
            displaced();
            row.clear();
        }
    }

    // Words that name nothing may be the formula itself.
    function subjectsFor(words: string): var {
        const found = Shared.catalog.filtered([{value: "", label: qsTr("Write a formula…"), icon: "sigma"},
            ...row.subjects(words), ...(isEffect ? starters : [])], words);
        return found.length > 0 ? found : [{value: "=" + words, label: qsTr("Take “%1” as a formula").arg(words), icon: "sigma"}];
    }

    Layout.fillWidth: true
    spacing: 4

    CodeRow {
        id: row

        isActive: root.visible

        onWanted: {
            if (!root.pickers.asPickers || root.isBlock || root.pickers.isAnyOf || (root.filter >= 0 && text))
                return;
            subject.forceActiveFocus();
            if (!text)
                subject.open();
        }
    }
    LoopHead {
        id: parts

        address: root.address
        isActive: root.visible && root.filter < 0
    }
    When {
        holds: root.isBlock

        // By its file, since a block holds rows like this one.
        delegate: Loader {
            Layout.fillWidth: true

            Component.onCompleted: setSource("EffectBlock.qml", {address: Qt.binding(() => root.address)})
        }
    }
    RowLayout {
        spacing: 4
        visible: !root.isBlock

        Icon {
            Accessible.name: row.truth === "yes" ? qsTr("Holds now") : row.truth ? qsTr("Does not hold now") : ""
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 6
            colour: row.truth === "yes" ? Theme.gain : row.truth ? Theme.loss : Theme.muted
            name: !root.followsPreview ? "" : row.truth === "yes" ? "check" : row.truth ? "x" : "minus"
        }
        Select {
            id: subject

            Layout.fillWidth: true
            Layout.preferredWidth: 100
            arrow: false
            detail: root.followsPreview || root.isEffect ? row.now : ""
            glyph: root.pickers.subjectIcon
            label: root.pickers.subjectLabel
            objectName: "subject"
            placeholder: root.isEffect ? qsTr("What changes?") : qsTr("What is tested?")
            value: root.pickers.subject
            visible: root.pickers.asPickers && !root.pickers.isAnyOf
            source: words => root.subjectsFor(words)

            onClosed: Shared.later(root.dropIfUnwanted)
            onPicked: value => {
                if (value.startsWith("{")) {
                    row.makeBlock(value.slice(1));
                    return;
                }
                if (value.startsWith("=")) {
                    row.showAsFormula(true);
                    row.type(value.slice(1));
                    row.wanted();
                    formula.suggest();
                    return;
                }
                if (value)
                    row.setSubject(value);
                else
                    row.showAsFormula(true);
                if (value && amount.visible)
                    amount.takeKeys();
                else
                    (!value ? formula : operand.visible ? operand : verb.visible ? verb : subject).forceActiveFocus();
            }
        }
        Select {
            id: verb

            arrow: false
            objectName: "verb"
            options: root.pickers.verbs
            text: qsTr("How")
            value: root.pickers.verb
            visible: root.pickers.asPickers && root.pickers.verbs.length > 0

            onPicked: value => row.setVerb(value)
        }
        Select {
            id: operand

            Layout.preferredWidth: 84
            arrow: false
            objectName: "operandSelect"
            options: root.pickers.operands
            text: qsTr("Value")
            value: root.pickers.operand
            visible: root.pickers.asPickers && root.pickers.hasOperand && root.pickers.operands.length > 0

            onPicked: value => row.setOperand(value)
        }
        AmountBox {
            id: amount

            Layout.fillWidth: false
            address: row.address
            names: root.pickers.amounts
            text: root.pickers.operand
            unit: root.pickers.unit
            visible: root.pickers.asPickers && root.pickers.hasOperand && root.pickers.operands.length === 0
            wrong: row.problem !== ""

            onEdited: value => row.setOperand(value)
            onFinished: {
                row.finish();
                row.showAsFormula(!root.pickers.asPickers);
            }
        }
        When {
            holds: root.pickers.isAnyOf

            delegate: FilterList {
                head: parts
                title: qsTr("At least one of these")
            }
        }
        SmartText {
            id: formula

            field: row
            language: "code"
            objectName: "formula"
            placeholderText: root.isEffect ? qsTr("Type an effect") : qsTr("Type a condition")
            visible: !root.pickers.asPickers
        }
        ItemMenu {
            address: root.itemAddress
            extras: [...(root.pickers.asPickers ? [{value: "formula", label: qsTr("Edit as a formula"), icon: "sigma"}]
                         : root.pickers.canPick ? [{value: "pickers", label: qsTr("Edit with pickers"), icon: "list"}] : []),
                     ...(root.pickers.asPickers && root.pickers.canRoll
                         ? [{value: "roll", label: root.pickers.rolls ? qsTr("A fixed amount") : qsTr("A random amount"), icon: "dices"}] : []),
                     ...(root.pickers.asPickers && root.pickers.canCalculate
                         ? [{value: "calculate", label: root.pickers.sign ? qsTr("No calculation") : qsTr("Calculate the amount"), icon: "sigma"}] : []),
                     ...(!root.isEffect && root.filter < 0 && root.pickers.asPickers ? [{value: "or", label: qsTr("Or…"), icon: "split"}] : []),
                     ...(root.isEffect ? [{value: "if", label: qsTr("Only if…"), icon: "split"}] : []), ...root.extras]
            canMove: root.filter < 0
            isRemovedByOwner: root.filter >= 0
            tip: qsTr("Edit as a formula, move or remove")

            onDisplaced: root.displaced()
            onChose: value => {
                if (value === "formula" || value === "pickers")
                    row.showAsFormula(value === "formula");
                else if (value === "roll")
                    row.setRolls(!root.pickers.rolls);
                else if (value === "calculate")
                    row.calculate(root.pickers.sign ? "" : "*", "2");
                else if (value === "or")
                    parts.addCondition();
                else if (value === "if")
                    row.makeBlock(value);
                else
                    root.chose(value);
                if (value === "formula")
                    row.wanted();
            }
        }
    }
    When {
        holds: root.pickers.asPickers && root.pickers.sign !== ""

        delegate: ArithmeticRow {
            code: row
            pickers: root.pickers
        }
    }
    When {
        holds: root.pickers.asPickers && root.pickers.rolls

        delegate: GivenRow {
            address: row.address
            given: root.pickers.upTo
            index: 0
            objectName: "upTo"

            onEdited: value => row.setUpTo(value)
        }
    }
    When {
        holds: root.pickers.asPickers && (root.pickers.canLast || root.pickers.lasts)

        delegate: LastingRow {
            pickers: root.pickers
            code: row
        }
    }
    Each {
        model: root.pickers.asPickers ? root.pickers.given.length : 0

        delegate: GivenRow {
            address: row.address
            given: root.pickers.givenAt(index)

            onEdited: value => row.setGiven(index, value)
        }
    }
    When {
        holds: root.pickers.asPickers && root.pickers.picks

        delegate: FilterList {
            Layout.leftMargin: 20
            head: parts

            Note {
                font: Theme.small
                text: qsTr("If nobody may fit, or the text names them, a role under Cast is the safer way: the event then waits for somebody.")
                visible: parts.conditionCount > 0 && root.pickers.subject.startsWith("?") && Array.from(Shared.lists.kinds).some(kind => kind.value === parts.domain)
            }
        }
    }
    When {
        holds: root.pickers.startsPooled

        delegate: SequelNote {
            code: row
        }
    }
    When {
        holds: root.filter < 0

        delegate: ProblemNote {
            field: row
        }
    }
}
