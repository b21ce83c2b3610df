#include "model/editor/lists/problem_list.h"

#include "model/editor/document/phrases.h"
#include "model/editor/document/wording.h"

namespace befall {

void ProblemList::refresh() {
    QStringList keys;
    for (const Finding& finding : compiled().findings) keys.append(qs(finding.file + finding.pointer + finding.code));
    rows_.assign(keys, [this, shown = document().snapshot().compiled](int row) {
        const Finding& finding = shown->findings[static_cast<std::size_t>(row)];
        const Address at{finding.file, finding.pointer};
        return QVariantMap{{"address", addressText(at)},
                           {"isError", finding.severity == Severity::Error},
                           {"message", Phrases::translated(finding.message)},
                           {"place", Wording::place(document(), at)},
                           {"line", qs(finding.file) + ':' + QString::number(finding.line)}};
    });
    errors_ = static_cast<int>(compiled().count(Severity::Error));
    warnings_ = static_cast<int>(compiled().count(Severity::Warning));
    const QVariantMap first = rows_.at(0);
    first_ = first.isEmpty() ? "" : first["place"].toString() + ": " + first["message"].toString();

    QStringList parts = {tr("%Ln event(s)", nullptr, static_cast<int>(document().events().entries().size()))};
    for (std::size_t i = 0; i < compiled().locales.size(); ++i)
        parts.append(QString("%1 %2%").arg(qs(compiled().locales[i]->tag)).arg(compiled().percentTranslated(i)));
    parts.append(document().isDirty() ? tr("not saved") : tr("saved"));
    summary_ = parts.join(" · ");
    Q_EMIT changed();
}

} // namespace befall
