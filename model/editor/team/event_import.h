#pragma once

#include "model/editor/document/view.h"
#include "model/editor/team/change_row.h"
#include "model/sheet/sheet_import.h"

namespace befall {

struct SheetColumn {
    BEFALL_ROW(SheetColumn, sheetColumn)
    BEFALL_PROPERTY(QString, heading)
    BEFALL_PROPERTY(QString, role) ///< empty if it is not understood
};

struct NewVariable {
    BEFALL_ROW(NewVariable, newVariable)
    BEFALL_PROPERTY(QString, id)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(bool, isWanted)
};

struct SheetFacts {
    BEFALL_ROW(SheetFacts, sheetFacts)
    BEFALL_PROPERTY(QString, error)
    BEFALL_PROPERTY(bool, needsEncoding)
    BEFALL_PROPERTY(QString, summary)
    BEFALL_PROPERTY(int, conflicts)
    BEFALL_PROPERTY(bool, changesTranslated) ///< some text that has translations
    BEFALL_LIST(befall::SheetColumn, columns)
    BEFALL_LIST(befall::NewVariable, newNames)
};

/// Shows what a sheet of events would change, and then changes it in one step.
class EventImport : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER path_ NOTIFY asked)
    /// Rows from the clipboard, which are read while there is no path.
    Q_PROPERTY(QString pasted MEMBER pasted_ NOTIFY asked)
    Q_PROPERTY(QString encoding MEMBER encoding_ NOTIFY asked)
    Q_PROPERTY(bool takesConflicts MEMBER takesConflicts_ NOTIFY asked)
    Q_PROPERTY(bool typosOnly MEMBER typosOnly_ NOTIFY asked)
    Q_PROPERTY(befall::SheetFacts facts MEMBER facts_ NOTIFY changed)
    Q_PROPERTY(befall::Rows* notes READ notes CONSTANT)
    Q_PROPERTY(QVariantList roles READ roles NOTIFY changed)
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)

public:
    EventImport() { connect(this, &EventImport::asked, this, &EventImport::update); }

    /// Of what was chosen for the sheet before, only the columns stay.
    Q_INVOKABLE void begin(const QString& pasted);
    Q_INVOKABLE void setRole(const QString& heading, const QString& role);
    Q_INVOKABLE void toggleVariable(const QString& id);
    Q_INVOKABLE void apply();

    [[nodiscard]] Rows* notes() { return &notes_; }
    [[nodiscard]] QVariantList roles() const;
    [[nodiscard]] bool isBusy() const { return reader_.isBusy(); }

Q_SIGNALS:
    void asked();

protected:
    void refresh() override;

private:
    void show(const std::shared_ptr<const SheetImport>& done, const std::shared_ptr<const Differences>& differences);

    QString path_;
    QString pasted_;
    QString encoding_;
    std::set<std::string> declined_;
    bool takesConflicts_ = false;
    bool typosOnly_ = false;
    ColumnChoices columns_;
    SheetFacts facts_;
    Rows notes_{this};
    std::shared_ptr<const SheetImport> done_;
    Worker reader_;
};

} // namespace befall
