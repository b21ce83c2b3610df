#include "model/edit/search.h"

#include "model/edit/comments.h"
#include "runtime/base/fields.h"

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

QRegularExpression patternOf(const Query& query) {
    const QString escaped = QRegularExpression::escape(query.words);
    return QRegularExpression(
        query.wholeWords ? "(?<!\\w)" + escaped + "(?!\\w)" : escaped,
        QRegularExpression::UseUnicodePropertiesOption |
            (query.matchesCase ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
}

} // namespace

std::vector<Hit> findInTexts(const Compiled& compiled, const Query& query) {
    std::vector<Hit> hits;
    if (query.words.isEmpty()) return hits;
    const QRegularExpression pattern = patternOf(query);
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

std::vector<Hit> findInRemarks(const Project& project, const Compiled& compiled, const Query& query) {
    std::vector<Hit> hits;
    if (query.words.isEmpty()) return hits;
    const QRegularExpression pattern = patternOf(query);
    const auto look = [&](const Address& place, const std::string& text) {
        Hit hit{place, place, qs(text), false, {}, true};
        hit.spans = matchesIn(hit, pattern);
        if (!hit.spans.empty()) hits.push_back(std::move(hit));
    };
    for (const auto& [file, unit] : compiled.units)
        eachField(unit->file->json(), ownerOfFile(file), "",
                  [&, &path = file](const FieldSpec& field, const Json& note, const std::string& pointer) {
                      if (field.key == "note" && note.is_string()) look({path, pointer}, note);
                  });
    for (const Thread& thread : threadsOf(project, compiled))
        for (const Comment& comment : thread.comments) look(thread.card.child("comments"), comment.text);
    return hits;
}

void replaceInTexts(Project& project, const std::vector<Hit>& hits, const QString& replacement) {
    std::map<std::string, File::Patch> patches;
    for (const Hit& hit : hits) {
        if (hit.isRemark) continue;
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
