#include "model/exchange/po.h"

#include <QRegularExpression>
#include <charconv>

namespace befall {
namespace {

constexpr std::string_view escapeLetters = "ntrabfv\"\\";
constexpr std::string_view escapedLetters = "\n\t\r\a\b\f\v\"\\";

struct PoEntry {
    std::map<std::string, std::string> fields;
    std::vector<std::string> forms;
    std::string comment;
    std::string extractedComment;
    bool isFuzzy = false;
    int line = 0;

    [[nodiscard]] bool isTranslated() const { return fields.contains("msgstr") || !forms.empty(); }
};

/// As gettext reads it: keywords, quoted texts and comments, with any white space between them.
class PoReader {
public:
    PoReader(std::string_view text, std::string encoding) : rest_(text), encoding_(std::move(encoding)) {}

    std::vector<PoEntry> entries() && {
        for (skipSpace(); !rest_.empty(); skipSpace()) {
            if (entries_.back().isTranslated() && !rest_.starts_with("msgstr")) entries_.emplace_back();
            if (rest_.starts_with('#'))
                readComment(entries_.back());
            else
                readField(entries_.back());
        }
        if (entries_.back().fields.empty())
            entries_.pop_back();
        else if (!entries_.back().isTranslated())
            throw Malformed(entries_.back().line, Notice("The last entry has no msgstr. The file may be cut short."));
        return std::move(entries_);
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    [[nodiscard]] bool startsWithOneOf(std::string_view letters) const {
        return !rest_.empty() && letters.find(rest_.front()) != std::string_view::npos;
    }

    bool skipLineEnd() {
        if (!startsWithOneOf("\r\n")) return false;
        take(rest_.starts_with("\r\n") ? 2 : 1);
        ++line_;
        return true;
    }

    void skipSpace() {
        take(rest_.find_first_not_of(" \t\f\v"));
        while (skipLineEnd()) take(rest_.find_first_not_of(" \t\f\v"));
    }

    void readComment(PoEntry& entry) {
        static const QRegularExpression fuzzy(R"([,\s]fuzzy\s*(,|$))");
        const std::string comment(take(rest_.find_first_of("\r\n")));
        if (comment.starts_with("#~") && entry.fields.empty())
            entry = {}; // what stood before it belongs to an obsolete entry
        else if (comment.starts_with("#,"))
            entry.isFuzzy = entry.isFuzzy || qs(comment).contains(fuzzy);
        else if (comment.starts_with("#."))
            addComment(entry.extractedComment, comment.substr(2));
        else if (comment.find_first_of(":|~") != 1)
            addComment(entry.comment, comment.substr(1));
    }

    void readField(PoEntry& entry) {
        const int line = line_;
        const std::string name(take(rest_.find_first_of(" \t\r\n\"")));
        const bool isPlural = entry.fields.contains("msgid_plural");
        const bool isForm = name == "msgstr[" + std::to_string(entry.forms.size()) + ']';
        const bool followsId = isPlural ? isForm : name == "msgstr" || name == "msgid_plural";
        const bool isInOrder =
            entry.fields.contains("msgid") ? followsId : name == "msgctxt" || name == "msgid" || name == "domain";
        if (!isInOrder || entry.fields.contains(name))
            throw Malformed(
                line, Notice("An entry is msgctxt, msgid and msgstr, in that order, and this line does not fit."));
        std::string text = readTexts();
        if (name == "domain") return;
        if (entry.line == 0) entry.line = line;
        (isForm ? entry.forms.emplace_back() : entry.fields[name]) = std::move(text);
    }

    /// Several in a row are one text.
    std::string readTexts() {
        const int line = line_;
        skipSpace();
        if (!rest_.starts_with('"')) throw Malformed(line, Notice("A text in quotes is missing here."));
        std::string text;
        while (rest_.starts_with('"')) {
            take(1);
            while (!rest_.empty() && !startsWithOneOf("\"\r\n")) readPiece(text);
            const bool isClosed = take(1) == "\"";
            take(rest_.find_first_not_of(" \t"));
            if (!isClosed || !(rest_.empty() || startsWithOneOf("\r\n\"#") || rest_.starts_with("msg")))
                throw Malformed(line_,
                                Notice("A text has no closing quote, or has a quote inside it without a backslash."));
            skipSpace();
        }
        append(text, "");
        return text;
    }

    void readPiece(std::string& text) {
        if (!rest_.starts_with('\\')) {
            append(text, take(rest_.find_first_of("\\\"\r\n")));
            return;
        }
        take(1);
        if (rest_.empty() || skipLineEnd()) return;
        if (const std::size_t known = escapeLetters.find(rest_.front()); known != std::string_view::npos) {
            append(text, escapedLetters.substr(known, 1));
            take(1);
            return;
        }
        const bool isHex = rest_.starts_with('x');
        take(isHex ? 1 : 0);
        const std::string digits(rest_.substr(0, isHex ? 2 : 3));
        unsigned code = 0;
        const auto read = std::from_chars(digits.data(), std::to_address(digits.end()), code, isHex ? 16 : 8);
        if (read.ec != std::errc())
            throw Malformed(line_, Notice("A backslash in a text must be doubled, or begin an escape such as \\n."));
        take(static_cast<std::size_t>(read.ptr - digits.data()));
        escapedBytes_ += static_cast<char>(code);
    }

    /// Bytes that were written as escapes come first. Decoding the file has not reached them.
    void append(std::string& text, std::string_view more) {
        try {
            text += decoded(escapedBytes_, encoding_);
        } catch (const Malformed& error) {
            throw Malformed(line_, error.notice, error.code);
        }
        escapedBytes_.clear();
        text += more;
    }

    std::string_view rest_;
    std::string encoding_;
    int line_ = 1;
    std::string escapedBytes_;
    std::vector<PoEntry> entries_ = {{}};
};

std::string headerField(const std::string& header, const QString& name) {
    const QRegularExpression field("^ *" + name + " *:(.*)$",
                                   QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return field.match(qs(header)).captured(1).trimmed().toStdString();
}

/// gettext refuses a finished entry whose line breaks at the ends differ from its source's.
bool mustBeFuzzy(const std::string& source, const std::string& text) {
    return source.starts_with('\n') != text.starts_with('\n') || source.ends_with('\n') != text.ends_with('\n');
}

std::string poText(const std::string& text) {
    std::string result = "\"";
    for (const char letter : text) {
        const std::size_t known = escapedLetters.find(letter);
        result += known == std::string_view::npos ? std::string(1, letter) : std::string{'\\', escapeLetters[known]};
    }
    return result + "\"\n";
}

/// gettext has `sr_RS@latin` for sr-Latn-RS. Tools agree on `zh_Hans`, for which it has no name.
std::string gettextName(const std::string& tag) {
    QString name = qs(tag);
    for (const auto& [script, modifier] : {std::pair{"-Latn", "@latin"}, {"-Cyrl", "@cyrillic"}})
        if (name.contains(script)) name = name.remove(script) + modifier;
    return name.replace('-', '_').toStdString();
}

} // namespace

std::string charsetOfPo(std::string_view bytes) {
    constexpr std::size_t headerBytes = 1U << 16U;
    static const QRegularExpression header(R"(\bmsgid\s*""\s*msgstr\s*((?:"(?:[^"\\]++|\\.)*+"\s*)++))");
    static const QRegularExpression lineJoint(R"("\s*")");
    static const QRegularExpression declaration(R"(charset=([\w.:-]+))");
    QString fields = header.match(QString::fromLatin1(QByteArrayView(bytes.substr(0, headerBytes)))).captured(1);
    const std::string charset = declaration.match(fields.remove(lineJoint)).captured(1).toStdString();
    return charset == "CHARSET" ? "" : charset; // as a template has it
}

Records readPo(std::string_view text, const std::string& encoding) {
    Records records;
    records.hasNoReview = true;
    std::string language;
    for (PoEntry& entry : PoReader(text, encoding).entries()) {
        const bool hasKey = entry.fields.contains("msgctxt");
        if (entry.fields["msgid"].empty() && !hasKey) {
            language = headerField(entry.fields["msgstr"], "Language");
            records.pluralFormulas[language] = headerField(entry.fields["msgstr"], "Plural-Forms");
            continue;
        }
        const std::string& source = entry.fields[entry.forms.empty() ? "msgid" : "msgid_plural"];
        Record record{.key = entry.fields[hasKey ? "msgctxt" : "msgid"],
                      .source = source,
                      .language = language,
                      .text = entry.fields["msgstr"],
                      .state = entry.isFuzzy ? "draft" : "translated",
                      .comment = std::move(entry.comment),
                      .origin = originIn(entry.extractedComment),
                      .forms = std::move(entry.forms),
                      .line = entry.line};
        addComment(record.comment, remarksAroundContext(entry.extractedComment));
        if (record.origin && entry.isFuzzy && mustBeFuzzy(source, record.text)) record.state.clear();
        records.all.push_back(std::move(record));
    }
    records.entryCount = records.all.size();
    return records;
}

std::string writePo(const OutgoingStrings& strings) {
    std::string text = "msgid \"\"\nmsgstr \"\"\n";
    for (const std::string& field : std::vector<std::string>{
             "Project-Id-Version: Befall", "PO-Revision-Date: ", "Last-Translator: ", "Language-Team: ",
             "Language: " + gettextName(strings.languages.front()), "MIME-Version: 1.0",
             "Content-Type: text/plain; charset=UTF-8", "Content-Transfer-Encoding: 8bit",
             "X-Source-Language: " + gettextName(strings.sourceLanguage)})
        text += poText(field + '\n');
    for (const Row& row : strings.rows) {
        const Row::Translation& translation = row.translations.front();
        text += '\n';
        for (const QString& line : qs(row.stampedContext()).replace('\r', '\n').split('\n'))
            text += "#. " + line.toStdString() + '\n';
        if (!translation.text.empty() && (translation.state == "draft" || mustBeFuzzy(row.source, translation.text)))
            text += "#, fuzzy\n";
        text += "msgctxt " + poText(row.key) + "msgid " + poText(row.source) + "msgstr " + poText(translation.text);
    }
    return text;
}

} // namespace befall
