#include "model/edit/search.h"

#include <QRegularExpression>

namespace befall {
namespace {

std::vector<WordsSpan> matchesIn(const Hit& hit, const QRegularExpression& pattern) {
    std::vector<WordsSpan> found;
    if (!hit.text.contains(pattern)) return found;
    const std::vector<WordsSpan> runs =
        hit.isMessage ? wordsIn(hit.text.toStdString()) : std::vector{WordsSpan{0, static_cast<int>(hit.text.size())}};
    for (const WordsSpan& run : runs)
        for (const QRegularExpressionMatch& match : pattern.globalMatch(hit.text.mid(run.start, run.end - run.start)))
            found.push_back({run.start + static_cast<int>(match.capturedStart()),
                             run.start + static_cast<int>(match.capturedEnd()), run.isInPlural});
    return found;
}

QString asMessageWords(QString words, bool isInPlural, QChar next) {
    const QRegularExpression syntax(isInPlural ? "([{}#]+)" : "([{}]+)");
    if (words.contains(syntax) || (words.endsWith('\'') && QString(next).contains(syntax))) words.replace('\'', "''");
    return words.replace(syntax, "'\\1'");
}

} // namespace

std::vector<Hit> findInTexts(const Compiled& compiled, const Query& query) {
    std::vector<Hit> hits;
    if (query.words.isEmpty()) return hits;
    const QString escaped = QRegularExpression::escape(query.words);
    const QRegularExpression pattern(
        query.wholeWords ? "(?<!\\w)" + escaped + "(?!\\w)" : escaped,
        QRegularExpression::UseUnicodePropertiesOption |
            (query.matchesCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
    const Locale* locale = compiled.locale(query.language);
    for (const auto& [file, unit] : compiled.units) {
        for (const SourceText& source : unit->texts) {
            const auto translation = locale ? locale->find(source) : std::nullopt;
            if (locale ? !translation : !source.written) continue;
            Hit hit{
                {}, {}, qs(translation ? translation->text : std::string_view(source.text)), source.isMessage(), {}};
            hit.spans = matchesIn(hit, pattern);
            if (hit.spans.empty()) continue;
            hit.address = hit.source = {file, source.pointer};
            if (translation) hit.address = {locale->path, childPointer("/strings", translation->key) + "/text"};
            hits.push_back(std::move(hit));
        }
    }
    return hits;
}

void replaceInTexts(Project& project, const std::vector<Hit>& hits, const QString& replacement) {
    std::map<std::string, File::Patch> patches;
    for (const Hit& hit : hits) {
        const FilePtr file = project.find(hit.address.file);
        const auto key = hit.address == hit.source ? std::nullopt : entryKeyOf(hit.address.pointer);
        if (!file ||
            (key ? member(file->entry(*key), "text") : valueAt(project, hit.address)) != hit.text.toStdString())
            continue;
        QString text = hit.text;
        for (auto span = hit.spans.rbegin(); span != hit.spans.rend(); ++span) {
            const QChar next = span->end < text.size() ? text[span->end] : QChar(' ');
            text.replace(span->start, span->end - span->start,
                         hit.isMessage ? asMessageWords(replacement, span->isInPlural, next) : replacement);
        }
        if (key)
            (patches[hit.address.file][*key] = file->entry(*key))["text"] = text.toStdString();
        else
            setValue(project, hit.address, text.toStdString());
    }
    for (auto& [locale, patch] : patches) project.patch(locale, std::move(patch));
}

} // namespace befall
