#include "model/editor/lists/problem_list.h"

#include "model/editor/document/wording.h"
#include "model/editor/lists/translation_table.h"

namespace befall {

void ProblemList::refresh() {
    QList<QVariantMap> rows;
    for (const Finding& finding : compiled().findings) {
        const Address at{finding.file, finding.pointer};
        rows.append({{"key", addressText(at) + qs(finding.code)},
                     {"address", addressText(at)},
                     {"isError", finding.severity == Severity::Error},
                     {"message", qs(finding.message)},
                     {"place", Wording::place(document(), at)},
                     {"line", qs(finding.file) + ':' + QString::number(finding.line)}});
    }
    rows_.assign(rows);
    errors_ = static_cast<int>(compiled().count(Severity::Error));
    warnings_ = static_cast<int>(compiled().count(Severity::Warning));
    first_ = rows.isEmpty() ? "" : rows[0]["place"].toString() + ": " + rows[0]["message"].toString();

    QStringList parts = {schema().events.size() == 1 ? tr("1 event") : tr("%1 events").arg(schema().events.size())};
    for (const auto& locale : compiled().locales)
        parts.append(QString("%1 %2%").arg(qs(locale->tag)).arg(percentTranslated(compiled(), *locale)));
    parts.append(document().isDirty() ? tr("not saved") : tr("saved"));
    summary_ = parts.join(" · ");
    Q_EMIT changed();
}

} // namespace befall
