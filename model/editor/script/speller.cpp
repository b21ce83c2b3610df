#include "model/editor/script/speller.h"

#include "model/editor/document/conversions.h"
#include "model/project/change.h"
#include "model/project/templates.h"
#include "model/text/locale_data.h"
#include "model/text/message.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <hunspell/hunspell.hxx>
#include <unicode/unistr.h>

namespace befall {
namespace {

QString ownDictionaries() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/dictionaries";
}

/// Without `.dic`; empty if there is none. The language's usual country comes first, and then any other.
QString dictionaryFor(const std::string& tag) {
    const QStringList folders =
        QStringList{ownDictionaries(), dataFolder() + "/dictionaries"} +
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "hunspell", QStandardPaths::LocateDirectory);
    const QString language = qs(tag).section('-', 0, 0);
    for (const QString& name : {qs(tag).replace('-', '_'), QLocale(qs(tag)).name(), language, language + "_*"})
        for (const QString& folder : name == "C" ? QStringList() : folders)
            for (const QFileInfo& file : QDir(folder).entryInfoList({name + ".dic"}, QDir::Files))
                if (QString stem = file.filePath().chopped(4); QFileInfo::exists(stem + ".aff")) return stem;
    return {};
}

} // namespace

Speller::Speller(Document& document, Speller* ofSource)
    : QObject(ofSource), document_(document), isOfTranslation_(ofSource != nullptr) {
    if (isOfTranslation_) connect(&document, &Document::focusChanged, this, &Speller::followProject);
    connect(&document, &Document::changed, this, &Speller::followProject);
    followProject();
}

Speller::~Speller() = default;

Speller* Speller::ofTranslation() {
    if (!ofTranslation_) ofTranslation_ = new Speller(document_, this);
    return ofTranslation_;
}

void Speller::followProject() {
    const Locale* locale = isOfTranslation_ ? document_.compiled().locale(document_.focus().language) : nullptr;
    wordFile_ = locale ? locale->path : headFile;
    QSet<QString> words;
    if (const FilePtr file = document_.project().find(wordFile_))
        for (const Json& word : listIn(file->base().json(), "spelling")) words.insert(typedText(word).toCaseFolded());
    const bool hasOtherLanguage =
        assignIfChanged(language_, locale ? locale->tag : document_.schema().languages[0].tag);
    if (hasOtherLanguage) load();
    if (assignIfChanged(accepted_, words) || hasOtherLanguage) Q_EMIT changed();
}

void Speller::load() {
    const QString stem = dictionaryFor(language_);
    dictionary_ = nullptr;
    advice_.clear();
    if (stem.isEmpty())
        advice_ = tr("Spelling is not checked: there is no Hunspell dictionary for %1. LibreOffice has free ones. Put "
                     "the .dic and .aff files in %2, and start Befall again.")
                      .arg(qs(nativeName(language_)), QDir::toNativeSeparators(ownDictionaries()));
    else
        dictionary_ = std::make_unique<Hunspell>(QFile::encodeName(stem + ".aff").constData(),
                                                 QFile::encodeName(stem + ".dic").constData());
}

std::string Speller::encoded(const QString& word) const {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(QString(word).replace(u'’', '\'').toStdString());
    std::string bytes(static_cast<std::size_t>(text.length()) * 4, '\0');
    bytes.resize(
        static_cast<std::size_t>(text.extract(0, text.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()),
                                              dictionary_->get_dict_encoding().c_str())));
    return bytes;
}

std::vector<std::pair<int, int>> Speller::mistakesIn(const QString& text) const {
    static const QRegularExpression word(R"((?<!\w)[\p{L}\p{M}]++(?:['’][\p{L}\p{M}]++)*+(?!\w))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::vector<std::pair<int, int>> mistakes;
    for (const QRegularExpressionMatch& found : word.globalMatch(dictionary_ ? text : QString()))
        if (!accepted_.contains(found.captured().toCaseFolded()) && !dictionary_->spell(encoded(found.captured())))
            mistakes.emplace_back(found.capturedStart(), found.capturedLength());
    return mistakes;
}

std::vector<std::pair<int, int>> Speller::mistakesInMessage(const QString& message) const {
    static const QRegularExpression syntax(R"(<[^<>]*>|\{[^{}]*(\}|$))"); // what is left where it does not parse yet
    QString words(message.size(), ' ');
    for (const WordsSpan& span : wordsIn(message.toStdString()))
        words.replace(span.start, span.end - span.start, message.mid(span.start, span.end - span.start));
    for (const QRegularExpressionMatch& found : syntax.globalMatch(QString(words)))
        words.replace(found.capturedStart(), found.capturedLength(), QString(found.capturedLength(), ' '));
    return mistakesIn(words);
}

QVariantList Speller::mistakeAt(const QString& message, int position) const {
    for (const auto& [start, length] : mistakesInMessage(message))
        if (position >= start && position <= start + length) return {start, start + length};
    return {};
}

QStringList Speller::suggestionsFor(const QString& word) const {
    constexpr qsizetype mostOffered = 6;
    QStringList words;
    for (const std::string& one : dictionary_ ? dictionary_->suggest(encoded(word)) : std::vector<std::string>()) {
        std::string text;
        words.append(qs(icu::UnicodeString(one.c_str(), dictionary_->get_dict_encoding().c_str()).toUTF8String(text)));
    }
    return words.mid(0, mostOffered);
}

void Speller::accept(const QString& word) {
    document_.apply(tr("Add to the word list"), {}, [&](Document::Draft& draft) {
        const Address list{wordFile_, "/spelling"};
        appendItem(draft.project, list, word.toStdString());
        Json words = valueAt(draft.project, list);
        std::ranges::sort(words.get_ref<Json::array_t&>(), std::less<>());
        setValue(draft.project, list, std::move(words));
    });
}

} // namespace befall
