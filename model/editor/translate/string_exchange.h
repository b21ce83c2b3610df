#pragma once

#include "model/editor/document/view.h"
#include "model/exchange/exchange.h"
#include "model/exchange/import.h"

namespace befall {

struct ChangeRow {
    BEFALL_ROW(ChangeRow, changeRow)
    BEFALL_PROPERTY(QString, name)
    BEFALL_PROPERTY(QString, language)
    BEFALL_PROPERTY(befall::ChangeSide, mine)
    BEFALL_PROPERTY(befall::ChangeSide, theirs)
    BEFALL_PROPERTY(QString, source)
    BEFALL_PROPERTY(bool, isOnlyComment)
    BEFALL_PROPERTY(bool, isTaken)
    BEFALL_PROPERTY(QString, state)
    BEFALL_PROPERTY(QString, doubt)
    BEFALL_PROPERTY(QString, comment)
    BEFALL_PROPERTY(bool, isRightToLeft)
};

struct PartRow {
    BEFALL_ROW(PartRow, partRow)
    BEFALL_PROPERTY(QString, id)
    BEFALL_PROPERTY(QString, name)
    BEFALL_PROPERTY(QString, role)
    BEFALL_PROPERTY(QString, label)
    BEFALL_PROPERTY(bool, isSheet)
};

struct SheetRow {
    BEFALL_ROW(SheetRow, sheetRow)
    BEFALL_PROPERTY(QString, key)
    BEFALL_LIST(befall::PartRow, parts)
};

struct ImportFacts {
    BEFALL_ROW(ImportFacts, importFacts)
    BEFALL_PROPERTY(QString, error)
    BEFALL_PROPERTY(QString, code)
    BEFALL_PROPERTY(QString, use) ///< translations, memory or glossary
    BEFALL_PROPERTY(int, questions)
    BEFALL_PROPERTY(int, taken)
    BEFALL_PROPERTY(int, conflicts)
    BEFALL_PROPERTY(int, unchanged)
    BEFALL_PROPERTY(int, unmatched)
};

struct ExportResult {
    BEFALL_ROW(ExportResult, exportResult)
    BEFALL_PROPERTY(QString, error)
    BEFALL_PROPERTY(QString, path)
    BEFALL_PROPERTY(QString, notes)
};

/// Exports strings, and imports them after showing what would change.
/// Its rows are the translations that would change. Those that need a decision come first.
class StringExchange : public befall::RowsView {
    Q_OBJECT
    QML_ELEMENT
    /// Of a table. The parts of each are the sheet and its columns.
    Q_PROPERTY(befall::Rows* sheets READ sheets CONSTANT)
    /// The `text` of each warning that no row shows.
    Q_PROPERTY(befall::Rows* notes READ notes CONSTANT)
    Q_PROPERTY(befall::ImportFacts facts MEMBER facts_ NOTIFY changed)
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)

public:
    /// In the project's `export` folder.
    Q_INVOKABLE [[nodiscard]] QString pathFor(const QString& format, const QString& language, bool isGlossary) const;
    Q_INVOKABLE [[nodiscard]] bool exists(const QString& path) const;
    Q_INVOKABLE befall::ExportResult exportTo(const QString& path, const QString& format, const QString& language,
                                              bool onlyToDo, const QString& group);
    Q_INVOKABLE befall::ExportResult exportGlossaryTo(const QString& path, const QString& format,
                                                      const QString& language);
    /// The words that such an export holds.
    Q_INVOKABLE [[nodiscard]] QString quote(const QString& language, bool onlyToDo, const QString& group) const;

    /// With an empty `use`, the file tells.
    Q_INVOKABLE void preview(const QString& path, const QString& language, const QString& encoding, const QString& use);
    /// Besides the languages.
    [[nodiscard]] static QVariantList rolesFor(bool isSheet);
    /// The roles, the project's languages, and then all other languages.
    Q_INVOKABLE [[nodiscard]] QVariantList optionsFor(bool isSheet) const;
    Q_INVOKABLE void setRole(const QString& id, const QString& role);
    Q_INVOKABLE void pick(int row, bool takesTheirs);
    Q_INVOKABLE void pickInConflicts(bool takesTheirs);
    Q_INVOKABLE void apply();

    [[nodiscard]] Rows* sheets() { return &sheets_; }
    [[nodiscard]] Rows* notes() { return &notes_; }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

protected:
    void refresh() override;

private:
    ExportResult write(const QString& path, const QString& format, const QString& language, const ExportScope& scope);
    void showPlan(const Result<ImportPlan>& plan, FileUse use);
    void showParts(const std::vector<TablePart>& parts);
    void showPicks();

    ReadOptions options_;
    std::shared_ptr<ImportPlan> plan_ = std::make_shared<ImportPlan>();
    std::map<QString, bool> picks_; ///< by a row's key; they outlast a new reading of the file
    ImportFacts facts_;
    Rows sheets_{this};
    Rows notes_{this};
    Worker worker_;
};

} // namespace befall
