#include "model/editor/document/wording.h"
#include "model/editor/forecast/forecast_wording.h"
#include "model/editor/forecast/sweeper.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

constexpr qsizetype mostSweepOptions = 200;

/// The files of the events, with the selected one first.
std::vector<std::string> selectedFirst(const Document& document) {
    std::vector<std::string> files = document.compiled().eventFiles;
    std::ranges::stable_partition(files, [&](const std::string& file) { return file == document.focus().node.file; });
    return files;
}

void addIfFits(QVariantList& options, const QVariantMap& one, const QString& words) {
    if (holdsWords(one["label"].toString() + ' ' + one["detail"].toString(), words)) options.append(one);
}

} // namespace

QString Sweeper::labelOf(const Knob& knob) const {
    const QString list = qs(knob.address.parent().key());
    const std::string source = knob.before + numberText(knob.value) + knob.after;
    QString what = qs(source);
    if (knob.ordinal >= 0 && list == "effects")
        what = Wording::effectChip(document(), source)["text"].toString();
    else if (list == "requires" || knob.address.key() == "that")
        what = tr("requires %1").arg(ForecastWording::condition(document(), source));
    else if (list == "when" || list == "where" || knob.address.key() == "auto")
        what = ForecastWording::condition(document(), source);
    else if (const std::string key = knob.address.key(); key == "cooldown" || key == "delay" || key == "expires")
        what = Wording::fieldName(key) + ' ' + Wording::duration(source);
    else
        what = Wording::fieldName(knob.address.key() == "best" ? "cast" : knob.address.key()) + ' ' + what;
    const auto hasDigit = [](const std::string& text) { return text.find_first_of("0123456789") != std::string::npos; };
    if (hasDigit(knob.before + knob.after)) what = qs(knob.before + '[' + numberText(knob.value) + ']' + knob.after);
    return Wording::place(document(), knob.address) + " · " + what;
}

QVariantList Sweeper::knobs(const QString& words) const {
    QVariantList options;
    for (const std::string& file : selectedFirst(document())) {
        if (options.size() >= mostSweepOptions) break;
        for (const Knob& knob : knobsIn(project(), file))
            addIfFits(options, option(qs(knob.key()), labelOf(knob)), words);
    }
    return options;
}

QVariantList Sweeper::metrics(const QString& words) const {
    QVariantList options;
    if (!now()) return options;
    for (const Verdict& verdict : now()->verdicts)
        addIfFits(options,
                  option("test:" + QString::number(verdict.test->position), ForecastWording::test(document(), verdict),
                         tr("balance test")),
                  words);
    const auto addNode = [&](const Frequency& own) {
        const QString place = Wording::place(document(), document().addressOf(own.node->path));
        addIfFits(options, option("share:" + qs(own.node->path), tr("Players who see “%1”, %").arg(place)), words);
        addIfFits(options, option("times:" + qs(own.node->path), tr("“%1”, times a run").arg(place)), words);
    };
    const Frequency* selected = outlook().frequencyOf(document().focus().node);
    if (selected) addNode(*selected);
    for (const Series& series : now()->series)
        if (series.type.isNumeric())
            addIfFits(
                options,
                option("median:" + qs(series.named->id),
                       tr("%1, median at the end").arg(Wording::label(now()->plan.rules->schema(), *series.named))),
                words);
    for (const Frequency& own : now()->paths)
        if (own.node && &own != selected && options.size() < mostSweepOptions) addNode(own);
    return options;
}

} // namespace befall
