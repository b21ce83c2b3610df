#include "model/editor/lists/problem_list.h"

#include "model/editor/document/wording.h"

namespace befall {

void ProblemList::refresh() {
    QStringList keys;
    for (const Finding& finding : compiled().findings) keys.append(qs(finding.file + finding.pointer + finding.code));
    rows_.assign(keys, [this, shown = document().snapshot().compiled](int row) {
        const Finding& finding = shown->findings[static_cast<std::size_t>(row)];
        const Address at{finding.file, finding.pointer};
        return ProblemRow{addressText(at), finding.severity == Severity::Error, Wording::notice(finding.message),
                          Wording::place(document(), at), qs(finding.file) + ':' + QString::number(finding.line)};
    });
    errors_ = static_cast<int>(compiled().count(Severity::Error));
    warnings_ = static_cast<int>(compiled().count(Severity::Warning));
    const auto first = rows_.at(0).value<ProblemRow>();
    first_ = keys.isEmpty() ? "" : first.place + ": " + first.message;

    QStringList parts = {tr("%Ln event(s)", nullptr, static_cast<int>(document().events().entries().size()))};
    for (std::size_t i = 0; i < compiled().locales.size(); ++i)
        parts.append(QString("%1 %2%").arg(qs(compiled().locales[i]->tag)).arg(compiled().percentTranslated(i)));
    if (document().isMissing()) parts.append(tr("the folder is gone"));
    parts.append(document().isDirty() ? tr("not saved") : tr("saved"));
    summary_ = parts.join(" · ");
    Q_EMIT changed();
}

} // namespace befall
