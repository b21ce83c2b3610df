#include "model/exchange/xliff.h"

namespace befall {
namespace {

/// XML cannot hold most control characters, nor U+FFFE and U+FFFF. They become `inlineCode`, in which %1 is the
/// character's number and %2 a number that is unique in the text.
std::string xmlText(const std::string& text, const char* inlineCode = "") {
    QString result;
    for (const QChar letter : qs(text)) {
        const int code = letter.unicode();
        if (QStringView(u"&<>\"\r").contains(letter))
            result += QString("&#%1;").arg(code);
        else if ((code >= ' ' && code < 0xFFFE) || letter == '\n' || letter == '\t')
            result += letter;
        else
            result += QString(inlineCode)
                          .replace("%1", QString::number(code, 16).toUpper().rightJustified(4, '0'))
                          .replace("%2", QString::number(result.size()));
    }
    return result.toStdString();
}

std::string unitOfVersion1(const Row& row) {
    const char* code = R"(<x id="c%2" ctype="x-char-%1"/>)";
    const std::map<std::string, std::string> states = {
        {"draft", "needs-review-translation"}, {"translated", "translated"}, {"reviewed", "final"}};
    const auto& [target, state] = row.translations.front();
    const std::string key = xmlText(row.key);
    std::string text = "      <trans-unit id=\"" + key + "\" resname=\"" + key +
                       "\" xml:space=\"preserve\">\n        <source>" + xmlText(row.source, code) + "</source>\n";
    if (!target.empty())
        text += "        <target state=\"" + states.at(state) + "\">" + xmlText(target, code) + "</target>\n";
    return text + "        <note from=\"developer\">" + xmlText(row.stampedContext()) +
           "</note>\n      </trans-unit>\n";
}

std::string unitOfVersion2(const Row& row, std::size_t number) {
    const char* code = R"(<cp hex="%1"/>)";
    const auto& [target, state] = row.translations.front();
    std::string text = "    <unit id=\"u" + std::to_string(number) + "\" name=\"" + xmlText(row.key) +
                       "\">\n      <notes><note>" + xmlText(row.stampedContext()) +
                       "</note></notes>\n      <segment state=\"" +
                       (state == "draft" || target.empty() ? "initial" : state) +
                       "\">\n        <source xml:space=\"preserve\">" + xmlText(row.source, code) + "</source>\n";
    if (!target.empty()) text += "        <target xml:space=\"preserve\">" + xmlText(target, code) + "</target>\n";
    return text + "      </segment>\n    </unit>\n";
}

/// In `root`, %1 and %2 are the two languages.
std::string startOf(const OutgoingStrings& strings, const QString& root) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
           root.arg(qs(strings.sourceLanguage), qs(strings.languages.front())).toStdString();
}

} // namespace

std::string writeXliff1(const OutgoingStrings& strings) {
    std::string text = startOf(strings, R"(<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">
  <file original="befall" datatype="plaintext" source-language="%1" target-language="%2">
    <body>
)");
    for (const Row& row : strings.rows) text += unitOfVersion1(row);
    return text + "    </body>\n  </file>\n</xliff>\n";
}

std::string writeXliff2(const OutgoingStrings& strings) {
    std::string text = startOf(
        strings, R"(<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="%1" trgLang="%2">
  <file id="befall">
)");
    for (std::size_t i = 0; i < strings.rows.size(); ++i) text += unitOfVersion2(strings.rows[i], i + 1);
    return text + "  </file>\n</xliff>\n";
}

} // namespace befall
