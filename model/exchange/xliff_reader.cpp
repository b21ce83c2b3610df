#include "model/exchange/xliff.h"
#include "model/exchange/xml.h"
#include "model/translate/context_words.h"

namespace befall {
namespace {

/// A part of a unit: in version 2 a segment or what lies between two, in version 1 the whole.
struct Segment {
    bool isIgnorable = false;
    std::string state = {};
    std::string source = {};
    std::optional<std::string> target = {};
    int order = 0;
};

std::string stateFrom(const std::string& state) {
    if (state == "new" || state == "initial" || state.starts_with("needs-")) return "draft";
    if (state == "final" || state == "signed-off" || state == "reviewed") return "reviewed";
    return state.empty() ? "" : "translated";
}

/// That of the least finished one. Beside others that have a state, one with none is `initial`, as the standard has it.
std::string stateOfAll(const std::vector<Segment>& segments) {
    const auto anyIs = [&](const char* state) {
        return std::ranges::any_of(segments,
                                   [&](const Segment& one) { return !one.isIgnorable && one.state == state; });
    };
    for (const char* state : {"draft", "translated", "reviewed"})
        if (anyIs(state)) return anyIs("") ? "draft" : state;
    return {};
}

class XliffReader {
public:
    explicit XliffReader(std::string_view text) : xml_(text) {}

    Records read() && {
        while (xml_.next()) {
            if (xml_.opensAny() && xml_.depth() == 1 && !xml_.opens("xliff"))
                throw Malformed(xml_.line(), Notice("This XML is not XLIFF."));
            if (xml_.opens("xliff")) version2Language_ = xml_.attribute("trgLang");
            if (xml_.opens("file"))
                language_ = version2Language_.empty() ? xml_.attribute("target-language") : version2Language_;
            if (xml_.opens("trans-unit") || xml_.opens("unit")) readUnit();
            if (xml_.opensForeign()) xml_.content();
        }
        records_.entryCount = records_.all.size();
        return std::move(records_);
    }

private:
    /// An inline code gives what it stands for.
    std::string inlineText() {
        std::string text;
        for (const int inside = xml_.depth(); xml_.next() && xml_.depth() >= inside;)
            text += xml_.opensAny() ? inlineElement() : xml_.characters();
        return text;
    }

    std::string inlineElement() {
        const std::string type = xml_.attribute("ctype");
        if (xml_.opens("cp") || type.starts_with("x-char-")) {
            const char32_t code = qs(xml_.opens("cp") ? xml_.attribute("hex") : type.substr(7)).toUInt(nullptr, 16);
            return QString::fromUcs4(&code, 1).toStdString() + inlineText();
        }
        if (xml_.opens("mrk") || xml_.opens("sm") || xml_.opens("em")) return markedText();
        if (xml_.opens("sub")) return inlineText();
        const bool isPair = xml_.opens("pc");
        const bool wrapsText = isPair || xml_.opens("g") || xml_.opensForeign();
        std::string code = isPair ? codeOf("dataRefStart", "equivStart") : codeOf("dataRef", "equiv");
        if (code.empty()) code = xml_.attribute("equiv-text");
        if (code.empty() && type == "lb") code = "\n";
        const std::string end = isPair ? codeOf("dataRefEnd", "equivEnd") : "";
        const std::string inner = inlineText();
        lostCode_ = lostCode_ || (code.empty() && (wrapsText || inner.empty()));
        if (wrapsText) return code + inner + end;
        return inner.empty() ? code : inner; // version 1 holds the code itself inside the element
    }

    std::string markedText() {
        const std::string sort = xml_.attribute("mtype") + xml_.attribute("type");
        addComment(record_.comment, sort == "comment" ? xml_.attribute("value") : xml_.attribute("comment"));
        const std::string text = inlineText();
        lacksSegment_ = lacksSegment_ || (sort == "seg" && text.empty());
        return sort == "x-sdl-deleted" ? "" : text; // a tracked change in Trados
    }

    std::string codeOf(const char* reference, const char* equivalent) const {
        const auto found = data_.find(xml_.attribute(reference));
        return found != data_.end() ? found->second : xml_.attribute(equivalent);
    }

    void readNote() {
        const std::string author = xml_.attribute("from") + xml_.attribute("category");
        const std::string note = xml_.content();
        if (auto origin = originIn(note)) {
            record_.origin = std::move(origin);
            addComment(record_.comment, remarksAroundContext(note));
        } else if (!QStringList{"developer", "description", "meaning", "location", "context"}.contains(qs(author)) &&
                   !isContext(note)) {
            addComment(record_.comment, note);
        }
    }

    void readTarget(Segment& segment) {
        if (const std::string state = xml_.attribute("state"); !state.empty()) segment.state = stateFrom(state);
        if (record_.language.empty()) record_.language = xml_.attribute("xml:lang");
        if (const int order = qs(xml_.attribute("order")).toInt(); order > 0) segment.order = order;
        lostCode_ = false; // only a translation's counts
        segment.target = inlineText();
        if (lostCode_)
            records_.warn(
                "inline-code",
                Notice("%1 has a tag that does not say what it stands for. The tag is left out.", quote(record_.key)),
                record_.line);
    }

    void readUnit() {
        record_ = {xml_.attribute("resname") + xml_.attribute("name"), "", language_};
        if (record_.key.empty()) record_.key = xml_.attribute("id");
        record_.line = xml_.line();
        const bool isApproved = xml_.attribute("approved") == "yes";
        data_.clear();
        lacksSegment_ = false;
        std::vector<Segment> segments;
        for (const int inside = xml_.depth(); xml_.next() && xml_.depth() >= inside;) {
            const bool isText = xml_.opens("source") || xml_.opens("target");
            if (xml_.opens("segment") || xml_.opens("ignorable") || (isText && segments.empty())) {
                segments.push_back({xml_.opens("ignorable"), stateFrom(xml_.attribute("state"))});
                segments.back().order = static_cast<int>(segments.size());
            }
            if (xml_.opensForeign() || xml_.opens("alt-trans") || xml_.opens("seg-source")) {
                xml_.content();
            } else if (xml_.opens("note")) {
                readNote();
            } else if (xml_.opens("data")) {
                const std::string id = xml_.attribute("id");
                data_[id] = inlineText();
            } else if (xml_.opens("source")) {
                segments.back().source = inlineText();
            } else if (xml_.opens("target")) {
                readTarget(segments.back());
            }
        }
        record_.state = stateOfAll(segments);
        if (isApproved && record_.state != "draft") record_.state = "reviewed";
        joinSegments(std::move(segments));
        records_.all.push_back(std::move(record_));
    }

    void joinSegments(std::vector<Segment> segments) {
        std::string& source = record_.source.emplace();
        for (const Segment& segment : segments) source += segment.source;
        std::ranges::stable_sort(segments, {}, &Segment::order);
        bool hasWords = false;
        for (const Segment& segment : segments) {
            const std::string text = segment.target.value_or(segment.isIgnorable ? segment.source : "");
            record_.text += text;
            if (segment.isIgnorable) continue;
            hasWords = hasWords || !text.empty();
            lacksSegment_ = lacksSegment_ || (text.empty() && !segment.source.empty());
        }
        if (hasWords && lacksSegment_)
            records_.warn("partly-translated",
                          Notice("%1 has a segment that is not translated, so it is not taken.", quote(record_.key)),
                          record_.line);
        if (!hasWords || lacksSegment_) record_.text.clear();
    }

    XmlReader xml_;
    Records records_;
    std::string version2Language_;
    std::string language_;
    // Of the unit that is being read.
    Record record_;
    std::map<std::string, std::string> data_;
    bool lacksSegment_ = false;
    bool lostCode_ = false;
};

} // namespace

Records readXliff(std::string_view text) { return XliffReader(text).read(); }

} // namespace befall
