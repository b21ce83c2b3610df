#include "model/editor/lists/text_search.h"

#include "model/editor/document/wording.h"

namespace befall {

void TextSearch::refresh() {
    if (document().isCompiling()) return; // it is asked again when that is done
    worker_.start(
        [this, now = document().snapshot(),
         query = Query{words_, language_.toStdString(), matchesCase_, wholeWords_}](const auto& /*cancelled*/) {
            std::vector<Hit> hits = findInTexts(*now.compiled, query);
            std::ranges::move(findInRemarks(*now.project, *now.compiled, query), std::back_inserter(hits));
            return [this, hits = std::move(hits)]() mutable { show(std::move(hits)); };
        });
    if (!document().isLarge()) worker_.finish();
}

HitRow TextSearch::rowOf(const Hit& hit) const {
    constexpr int lead = 30;
    const WordsSpan& first = hit.spans.front();
    const QString line = QString(hit.text).replace('\n', ' ');
    const QString before = line.left(first.start);
    const QString sort = hit.address.key() == "note" ? tr("note") : tr("comment");
    return {.address = addressText(hit.address),
            .place = Wording::place(document(), hit.source),
            .before = before.size() > lead ? "…" + before.right(lead) : before,
            .match = line.mid(first.start, first.end - first.start),
            .after = line.mid(first.end),
            .remark = hit.isRemark ? sort : QString()};
}

void TextSearch::show(std::vector<Hit> hits) {
    hits_ = std::make_shared<const std::vector<Hit>>(std::move(hits));
    QStringList keys;
    int matches = 0;
    for (const Hit& hit : *hits_) {
        keys.append(addressText(hit.address));
        matches += static_cast<int>(hit.spans.size());
    }
    rows_.refill(keys, [this, shown = hits_](int row) { return rowOf((*shown)[static_cast<std::size_t>(row)]); });
    summary_ =
        hits_->empty() ? "" : tr("%n match(es)", nullptr, matches) + ' ' + tr("in %n text(s)", nullptr, rows_.count());
    Q_EMIT changed();
}

void TextSearch::replace(int row, const QString& replacement) {
    if (row < 0 || row >= rows_.count()) return;
    document().apply(tr("Replace"), {}, [&](Document::Draft& draft) {
        replaceInTexts(draft.project, {(*hits_)[static_cast<std::size_t>(row)]}, replacement);
    });
}

void TextSearch::replaceAll(const QString& replacement) {
    document().catchUp();
    worker_.finish();
    document().apply(tr("Replace all"), {},
                     [&](Document::Draft& draft) { replaceInTexts(draft.project, *hits_, replacement); });
}

} // namespace befall
