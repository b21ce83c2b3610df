#include "model/editor/lists/problem_list.h"

#include "model/compile/dismissal.h"
#include "model/editor/document/wording.h"

namespace befall {

void ProblemList::dismiss(const QString& address, const QString& code, const QString& reason) {
    const Address at = addressFrom(address);
    const Finding finding{{Severity::Warning, code.toStdString(), at.pointer, {}}, at.file};
    document().apply(
        reason.isEmpty() ? tr("Bring a warning back") : tr("Dismiss a warning"), {},
        [&](Document::Draft& draft) { befall::dismiss(draft.project, finding, reason.trimmed().toStdString()); });
}

void ProblemList::refresh() {
    QStringList keys;
    for (const auto* findings : {&compiled().findings, &compiled().dismissed})
        for (const Finding& finding : *findings) keys.append(qs(finding.file + finding.pointer + finding.code));
    rows_.assign(keys, [this, shown = document().snapshot().compiled](int row) {
        const auto place = static_cast<std::size_t>(row);
        const std::size_t open = shown->findings.size();
        const Finding& finding = place < open ? shown->findings[place] : shown->dismissed[place - open];
        const Address at{finding.file, finding.pointer};
        return ProblemRow{addressText(at),
                          finding.severity == Severity::Error,
                          Wording::notice(finding.message),
                          Wording::place(document(), at),
                          qs(finding.file) + ':' + QString::number(finding.line),
                          qs(finding.code),
                          canBeDismissed(project(), finding),
                          qs(reasonForDismissing(project(), finding))};
    });
    errors_ = static_cast<int>(compiled().count(Severity::Error));
    warnings_ = static_cast<int>(compiled().count(Severity::Warning));
    const auto first = rows_.at(0).value<ProblemRow>();
    first_ = compiled().findings.empty() ? "" : first.place + ": " + first.message;

    QStringList parts = {tr("%Ln event(s)", nullptr, static_cast<int>(document().events().entries().size()))};
    for (std::size_t i = 0; i < compiled().locales.size(); ++i)
        parts.append(QString("%1 %2%").arg(qs(compiled().locales[i]->tag)).arg(compiled().percentTranslated(i)));
    if (document().isMissing()) parts.append(tr("the folder is gone"));
    parts.append(document().isDirty() ? tr("not saved") : tr("saved"));
    summary_ = parts.join(" · ");
    Q_EMIT changed();
}

} // namespace befall
