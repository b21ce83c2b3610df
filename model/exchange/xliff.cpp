#include "model/exchange/xliff.h"

#include "model/exchange/xml.h"

namespace befall {
namespace {

class XliffReader {
public:
    explicit XliffReader(const std::string& bytes) : xml_(QByteArray::fromStdString(bytes)) {}

    Records read() && {
        while (xml_.next()) {
            isXliff_ = isXliff_ || xml_.opens("xliff");
            if (xml_.depth() == 1 && !isXliff_) throw Malformed(xml_.line(), "This XML is not XLIFF.");
            if (xml_.opens("xliff")) version2Language_ = xml_.attribute("trgLang");
            if (xml_.opens("file")) language_ = version2Language_ + xml_.attribute("target-language");
            if (xml_.opens("trans-unit") || xml_.opens("unit")) readUnit();
        }
        records_.entryCount = records_.all.size();
        return std::move(records_);
    }

private:
    /// An inline code gives what it stands for.
    std::string inlineText() {
        std::string text;
        for (const int inside = xml_.depth(); xml_.next() && xml_.depth() >= inside;) {
            text += xml_.characters();
            const std::string type = xml_.attribute("ctype");
            if (xml_.opens("cp") || type.starts_with("x-char-")) {
                text +=
                    QString(QChar(qs(xml_.opens("cp") ? xml_.attribute("hex") : type.substr(7)).toUShort(nullptr, 16)))
                        .toStdString();
            } else if (xml_.opens("pc")) {
                const std::string end = codeOf("dataRefEnd", "equivEnd");
                text += codeOf("dataRefStart", "equivStart");
                text += inlineText() + end;
            } else if (xml_.opens("x") || xml_.opens("bx") || xml_.opens("ex")) {
                text += xml_.attribute("equiv-text");
            } else if (xml_.opens("ph") || xml_.opens("sc") || xml_.opens("ec")) {
                text += codeOf("dataRef", "equiv");
            }
        }
        return text;
    }

    std::string codeOf(const char* reference, const char* equivalent) const {
        const auto found = data_.find(xml_.attribute(reference));
        return found != data_.end() ? found->second : xml_.attribute(equivalent);
    }

    static std::string stateFrom(const std::string& state) {
        if (state == "new" || state == "initial" || state.starts_with("needs-")) return "draft";
        return state == "final" || state == "signed-off" || state == "reviewed" ? "reviewed" : "translated";
    }

    void readUnit() {
        Record record{xml_.attribute("resname") + xml_.attribute("name"), "", language_};
        if (record.key.empty()) record.key = xml_.attribute("id");
        record.line = xml_.line();
        const bool isApproved = xml_.attribute("approved") == "yes";
        std::string source;
        std::string between;
        bool lacksTarget = false;
        bool hasTarget = false;
        const auto noteState = [&] {
            if (const std::string state = xml_.attribute("state"); !state.empty() && record.state != "draft")
                record.state = stateFrom(state);
        };
        data_.clear();
        for (const int inside = xml_.depth(); xml_.next() && xml_.depth() >= inside;) {
            if (xml_.opens("alt-trans") || xml_.opens("seg-source") || xml_.opens("matches")) {
                xml_.content();
            } else if (xml_.opens("data")) {
                const std::string id = xml_.attribute("id");
                data_[id] = inlineText();
            } else if (xml_.opens("segment")) {
                noteState();
            } else if (xml_.opens("source")) {
                source += between = inlineText();
                hasTarget = false;
            } else if (xml_.opens("target")) {
                noteState();
                record.text += inlineText();
                hasTarget = true;
            }
            if (xml_.closes("ignorable") && !hasTarget) record.text += between;
            lacksTarget = lacksTarget || (xml_.closes("segment") && !hasTarget);
        }
        if (lacksTarget) record.text.clear();
        if (isApproved) record.state = "reviewed";
        record.source = std::move(source);
        records_.all.push_back(std::move(record));
    }

    XmlReader xml_;
    Records records_;
    bool isXliff_ = false;
    std::string version2Language_;
    std::string language_;
    std::map<std::string, std::string> data_;
};

/// XML cannot hold most control characters, so they become inline codes; in a note they are left out.
std::string xmlText(const std::string& text, const char* controlCode) {
    std::string result;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (std::string_view("&<>\"\r").find(letter) != std::string_view::npos)
            result += "&#" + std::to_string(code) + ';';
        else if (code >= ' ' || letter == '\n' || letter == '\t')
            result += letter;
        else
            result += QString(controlCode)
                          .replace("%1", QString("%1").arg(code, 4, 16, QChar('0')))
                          .replace("%2", QString::number(result.size()))
                          .toStdString();
    }
    return result;
}

std::string unitOfVersion1(const Record& record) {
    const char* control = R"(<x id="c%2" ctype="x-char-%1"/>)";
    const std::map<std::string, std::string> states = {
        {"draft", "needs-review-translation"}, {"translated", "translated"}, {"reviewed", "final"}};
    const std::string key = xmlText(record.key, "");
    std::string text = "      <trans-unit id=\"" + key + "\" resname=\"" + key +
                       "\" xml:space=\"preserve\">\n        <source>" + xmlText(record.source.value_or(""), control) +
                       "</source>\n";
    if (!record.text.empty())
        text += "        <target state=\"" + states.at(record.state) + "\">" + xmlText(record.text, control) +
                "</target>\n";
    return text + "        <note from=\"developer\">" + xmlText(record.context, "") + "</note>\n      </trans-unit>\n";
}

std::string unitOfVersion2(const Record& record, std::size_t number) {
    const char* control = R"(<cp hex="%1"/>)";
    const std::string state = record.state == "draft" || record.text.empty() ? "initial" : record.state;
    std::string text =
        "    <unit id=\"u" + std::to_string(number) + "\" name=\"" + xmlText(record.key, "") +
        "\">\n      <notes><note>" + xmlText(record.context, "") + "</note></notes>\n      <segment state=\"" + state +
        "\">\n        <source xml:space=\"preserve\">" + xmlText(record.source.value_or(""), control) + "</source>\n";
    if (!record.text.empty())
        text += "        <target xml:space=\"preserve\">" + xmlText(record.text, control) + "</target>\n";
    return text + "      </segment>\n    </unit>\n";
}

} // namespace

Records readXliff(const std::string& bytes) { return XliffReader(bytes).read(); }

std::string writeXliff(const Records& records, const std::string& language, bool isVersion2) {
    const QString start =
        isVersion2 ? R"(<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="%1" trgLang="%2">)"
                     "\n"
                     R"(  <file id="befall">)"
                   : R"(<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">)"
                     "\n"
                     R"(  <file original="befall" datatype="plaintext" source-language="%1" target-language="%2">)"
                     "\n    <body>";
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
                       start.arg(qs(records.sourceLanguage), qs(language)).toStdString() + '\n';
    for (std::size_t i = 0; i < records.all.size(); ++i)
        text += isVersion2 ? unitOfVersion2(records.all[i], i + 1) : unitOfVersion1(records.all[i]);
    return text + (isVersion2 ? "" : "    </body>\n") + "  </file>\n</xliff>\n";
}

} // namespace befall
