#include "model/exchange/po.h"

#include "model/exchange/plural_formula.h"
#include "model/text/locale_data.h"
#include "model/translate/forms.h"
#include "runtime/base/names.h"

#include <QRegularExpression>
#include <charconv>

namespace befall {
namespace {

constexpr std::string_view escapeLetters = "ntrabfv\"\\";
constexpr std::string_view escapedLetters = "\n\t\r\a\b\f\v\"\\";

struct PoEntry {
    std::map<std::string, std::string> fields;
    bool isFuzzy = false;
    int line = 0;

    [[nodiscard]] bool isTranslated() const { return fields.contains("msgstr") || fields.contains("msgstr[0]"); }
};

/// Bytes that were written as escapes, which decoding the file has not reached.
std::string decodedBytes(const std::string& bytes, const std::string& encoding, int line) {
    try {
        return decoded("  " + bytes, encoding).substr(2); // the spaces keep it from being taken for UTF-16
    } catch (const Malformed& error) {
        throw Malformed(line, error.what(), error.code);
    }
}

std::string unquoted(std::string_view text, int line, const std::string& encoding) {
    if (!text.starts_with('"')) throw Malformed(line, "A text in quotes is missing here.");
    std::string bytes;
    std::string escaped;
    const auto flush = [&] {
        bytes += escaped.empty() ? "" : decodedBytes(std::exchange(escaped, {}), encoding, line);
    };
    std::size_t at = 1;
    while (at < text.size() && text[at] != '"') {
        const char letter = text[at++];
        if (letter != '\\' || at == text.size()) {
            flush();
            bytes += letter;
        } else if (const std::size_t known = escapeLetters.find(text[at]); known != std::string_view::npos) {
            flush();
            bytes += escapedLetters[known];
            ++at;
        } else {
            const bool isHex = text[at] == 'x';
            const std::string digits(text.substr(at + (isHex ? 1 : 0), isHex ? 2 : 3));
            unsigned code = 0;
            const auto read = std::from_chars(digits.data(), std::to_address(digits.end()), code, isHex ? 16 : 8);
            if (read.ec != std::errc())
                throw Malformed(line, "A backslash in a text must be doubled, or begin an escape such as \\n.");
            escaped += static_cast<char>(code);
            at += static_cast<std::size_t>(read.ptr - digits.data()) + (isHex ? 1 : 0);
        }
    }
    if (at + 1 != text.size())
        throw Malformed(line, "A text has no closing quote, or has a quote inside it without a backslash.");
    flush();
    return bytes;
}

std::vector<PoEntry> entriesOf(const std::string& text, const std::string& encoding) {
    static const QRegularExpression keyword(R"(^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])$)");
    std::vector<PoEntry> entries(1);
    std::string* open = nullptr;
    int number = 0;
    for (const std::string& whole : split(text, '\n')) {
        ++number;
        const std::size_t start = whole.find_first_not_of(" \t\r");
        if (start == std::string::npos) continue;
        const std::string line = whole.substr(start, whole.find_last_not_of(" \t\r") + 1 - start);
        if (line[0] == '"' && open) {
            *open += unquoted(line, number, encoding);
            continue;
        }
        open = nullptr;
        if (entries.back().isTranslated() && !line.starts_with("msgstr")) entries.emplace_back();
        PoEntry& entry = entries.back();
        if (line.starts_with("#,") || line.starts_with("#~"))
            entry.isFuzzy = line[1] == ',' && (entry.isFuzzy || line.find("fuzzy") != std::string::npos);
        if (line[0] == '#') continue;
        const std::string name = line.substr(0, line.find_first_of(" \t\""));
        const bool isInOrder = entry.fields.contains("msgid") != (name == "msgctxt" || name == "msgid");
        if (!keyword.match(qs(name)).hasMatch() || !isInOrder || entry.fields.contains(name))
            throw Malformed(number,
                            "An entry is msgctxt, msgid and msgstr, in that order, and this line does not fit.");
        if (entry.line == 0) entry.line = number;
        open = &(entry.fields[name] = unquoted(
                     line.substr(std::min(line.size(), line.find_first_not_of(" \t", name.size()))), number, encoding));
    }
    if (entries.back().fields.empty())
        entries.pop_back();
    else if (!entries.back().isTranslated())
        throw Malformed(entries.back().line, "The last entry has no msgstr. The file may be cut short.");
    return entries;
}

std::string headerField(const std::string& header, const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption)
        .match(qs(header))
        .captured(1)
        .trimmed()
        .toStdString();
}

std::string countedWords(const std::string& words) {
    static const QRegularExpression count(R"(%(\d\$)?l{0,2}[diu]|'\{'(n|num|count|0)?'\}')");
    return qs(messageWords(words, true)).replace(count, "{count}").toStdString();
}

/// Which of gettext's numbered forms is which is known only by trying numbers on the file's formula.
void joinPlural(Record& record, PoEntry& entry, const std::string& formula, const std::string& tag) {
    Selector selector{"count", "plural", {}};
    std::vector<Form> forms;
    for (const PluralForm& form : pluralFormsOf(tag, false)) {
        const auto index =
            form.isCommon ? evaluatePluralFormula(formula, static_cast<std::uint64_t>(form.samples.back())) : 0;
        if (!index) throw Malformed(1, "The formula in Plural-Forms cannot be read.");
        selector.cases.push_back(form.keyword);
        forms.push_back(
            {{}, form.isCommon ? countedWords(entry.fields["msgstr[" + std::to_string(*index) + ']']) : ""});
    }
    record.text = joinForms(forms, {selector});
    record.source = countedWords(entry.fields["msgid_plural"]);
    record.isNativePlural = true;
}

std::string poText(const std::string& text) {
    std::string result = "\"";
    for (const char letter : text) {
        const std::size_t known = escapedLetters.find(letter);
        result += known == std::string_view::npos ? std::string(1, letter) : std::string{'\\', escapeLetters[known]};
    }
    return result + "\"\n";
}

} // namespace

Records readPo(const std::string& bytes, const ReadOptions& options) {
    constexpr std::size_t headerBytes = 20'000;
    std::string encoding = options.encoding.empty()
                               ? headerField(bytes.substr(0, headerBytes), R"(Content-Type:.*charset=([\w-]+))")
                               : options.encoding;
    if (encoding == "CHARSET") encoding.clear();
    Records records;
    std::string language;
    std::string formula = "n != 1";
    for (PoEntry& entry : entriesOf(decoded(bytes, encoding), encoding)) {
        const bool hasKey = entry.fields.contains("msgctxt");
        if (entry.fields["msgid"].empty() && !hasKey) {
            language = headerField(entry.fields["msgstr"], R"(^Language:(.*)$)");
            if (const std::string own = headerField(entry.fields["msgstr"], R"(^Plural-Forms:.*\bplural *=(.*)$)");
                own.find('n') != std::string::npos || own.starts_with('0'))
                formula = own;
            continue;
        }
        Record record{entry.fields[hasKey ? "msgctxt" : "msgid"], entry.fields["msgid"], language,
                      entry.fields["msgstr"], entry.isFuzzy ? "draft" : "translated"};
        record.line = entry.line;
        if (entry.fields.contains("msgid_plural"))
            joinPlural(record, entry, formula, languageNamed(options.language.empty() ? language : options.language));
        records.all.push_back(std::move(record));
    }
    records.entryCount = records.all.size();
    return records;
}

std::string writePo(const Records& records, const std::string& language) {
    std::string tag = language;
    std::ranges::replace(tag, '-', '_');
    std::string text = "msgid \"\"\nmsgstr \"\"\n";
    for (const std::string& field :
         std::vector<std::string>{"Project-Id-Version: Befall",
                                  "PO-Revision-Date: ", "Last-Translator: ", "Language-Team: ", "Language: " + tag,
                                  "MIME-Version: 1.0", "Content-Type: text/plain; charset=UTF-8",
                                  "Content-Transfer-Encoding: 8bit", "X-Source-Language: " + records.sourceLanguage})
        text += poText(field + '\n');
    for (const Record& record : records.all) {
        const std::string source = record.source.value_or("");
        text += '\n';
        for (const QString& line : qs(record.context).replace('\r', '\n').split('\n'))
            text += "#. " + line.toStdString() + '\n';
        // gettext refuses a finished entry whose line breaks at the ends differ from its source's.
        const bool breaksDiffer = source.starts_with('\n') != record.text.starts_with('\n') ||
                                  source.ends_with('\n') != record.text.ends_with('\n');
        if (!record.text.empty() && (record.state == "draft" || breaksDiffer)) text += "#, fuzzy\n";
        text += "msgctxt " + poText(record.key) + "msgid " + poText(source) + "msgstr " + poText(record.text);
    }
    return text;
}

} // namespace befall
