#include "model/compile/export.h"
#include "model/project/disk.h"
#include "model/project/pictures.h"
#include "model/script/script.h"
#include "model/text/locale_data.h"
#include "runtime/base/names.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace befall {
namespace {

constexpr const char* scriptStyle = R"css(
body{margin:32px auto;max-width:46em;padding:0 16px;color:#1b1e24;background:#fff;font:16px/1.5 Georgia,serif}
h1,h2,h3,h4,nav,small,.terms,.effects{font-family:Inter,system-ui,sans-serif}
h1{font-size:30px;margin:0}h2{font-size:22px;margin:40px 0 0;border-bottom:2px solid}h3{font-size:18px;margin:0}
h4{font-size:15px;margin:0}h2,h3,h4,.terms{break-after:avoid}p{margin:4px 0;white-space:pre-wrap;orphans:2;widows:2}
nav{margin-top:24px;columns:14em;font-size:14px}nav b{display:block;break-after:avoid}nav ul{margin:0 0 12px;padding:0;list-style:none}
a{color:inherit;text-decoration:none}a:hover{text-decoration:underline}small,.terms{color:#515967;font-size:12.5px}
article{display:flow-root;padding:16px 0;border-bottom:1px solid #dde0e6}
section{margin:10px 0 0;padding-inline-start:14px;border-inline-start:2px solid #c4c9d2;break-inside:avoid}
.choice{border-color:#14569e}svg{float:inline-end;width:72px;height:72px;margin-inline-start:16px}
section svg{width:44px;height:44px}var{font-style:normal;color:#14569e}var:before{content:"["}var:after{content:"]"}
.effects{font-size:12.5px;white-space:normal}.effects span{display:inline-block;margin:2px 0;padding:0 6px;
border:1px solid;border-radius:4px}.gain{color:#0f6135}.loss{color:#a3241d}.link{color:#5b3fa8}
@page{margin:20mm}@media print{body{margin:0;max-width:none;font-size:11pt}h2{break-before:page}article{break-inside:avoid}}
)css";

std::string asHtml(const std::string& text) { return qs(text).toHtmlEscaped().toStdString(); }

/// `line` is escaped already. Only whole pairs of `<b>` and `<i>` become markup again.
std::string withEmphasis(const std::string& line) {
    static const QRegularExpression pair("&lt;([bi])&gt;(.*?)&lt;/\\1&gt;",
                                         QRegularExpression::DotMatchesEverythingOption);
    return qs(line).replace(pair, R"(<\1>\2</\1>)").replace(pair, R"(<\1>\2</\1>)").toStdString();
}

class HtmlScript {
public:
    explicit HtmlScript(const Project& project) : project_(project) {}

    std::string page(const EventScript& script) && {
        std::string contents;
        for (const EventScript::Chapter& chapter : script.chapters) {
            contents += "<b>" + asHtml(chapter.title) + "</b><ul>";
            body_ += "<h2>" + asHtml(chapter.title) + "</h2>\n";
            for (const ScriptNode& event : chapter.events) {
                contents += "<li><a href=\"#" + asHtml(event.path) + "\">" + prose(event.heading) + "</a>";
                add(event);
            }
            contents += "</ul>\n";
        }
        return R"(<!DOCTYPE html><html lang=")" + asHtml(script.language) + R"(" dir=")" +
               (isRightToLeft(script.language) ? "rtl" : "ltr") +
               R"("><meta charset="utf-8"><meta name="viewport" content="width=device-width">)"
               R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">)"
               "<title>" +
               asHtml(script.title) + "</title><style>" + scriptStyle + "</style>\n<h1>" + asHtml(script.title) +
               "</h1><small dir=auto>" + asHtml(script.summary) + "</small>\n<nav>" + contents + "</nav>\n" + body_ +
               "<svg style=\"position:absolute;width:0;height:0\">" + symbols_ + "</svg></html>\n";
    }

private:
    static std::string prose(const std::vector<ProseRun>& runs) {
        std::string line;
        for (const ProseRun& run : runs) line += run.isValue ? "<var>" + asHtml(run.text) + "</var>" : asHtml(run.text);
        return withEmphasis(line);
    }

    /// Each is held once, however often it is shown.
    std::string picture(const std::string& image) {
        const auto [known, isNew] = pictures_.emplace(image, "");
        const auto path = isNew && !image.empty() ? pathInside(project_.root, image) : std::nullopt;
        if (const std::string bytes = path ? readBytes(*path).value_or("") : ""; !bytes.empty()) {
            const std::string id = "picture-" + std::to_string(pictures_.size());
            symbols_ += "<symbol id=\"" + id + R"(" viewBox="0 0 1 1"><image width="1" height="1" href=")" +
                        dataUrlOf(image, bytes) + "\"/></symbol>\n";
            known->second = R"(<svg aria-hidden="true"><use href="#)" + id + "\"/></svg>";
        }
        return known->second;
    }

    static const char* styleOf(CodeWords::Worded::Sort sort) {
        using enum CodeWords::Worded::Sort;
        if (sort == Gain || sort == Loss) return sort == Gain ? "gain" : "loss";
        return sort == Fire || sort == Draw ? "link" : "";
    }

    void add(const ScriptNode& node) {
        const bool isEvent = node.sort == ScriptNode::Sort::Event;
        const bool isChoice = node.sort == ScriptNode::Sort::Choice;
        if (isEvent)
            body_ += "<article id=\"" + asHtml(node.path) + "\">" + picture(node.image) + "<h3>" + prose(node.heading) +
                     "</h3>";
        else
            body_ += (isChoice ? "<section class=choice>" : "<section>") + picture(node.image) + "<h4>" +
                     (isChoice ? "▸ " : "") + prose(node.heading) + "</h4>";
        if (!node.terms.empty()) body_ += "<p class=terms dir=auto>" + asHtml(join(node.terms, " · ")) + "</p>";
        for (const ScriptLine& line : node.lines)
            body_ += "<p>" + (line.remark.empty() ? "" : "<small dir=auto>(" + asHtml(line.remark) + ")</small> ") +
                     prose(line.runs) + "</p>";
        std::string effects;
        for (const CodeWords::Worded& effect : node.effects)
            effects += "<span dir=auto class=\"" + std::string(styleOf(effect.sort)) + "\">" + asHtml(effect.text) +
                       "</span> ";
        if (!effects.empty()) body_ += "<p class=effects>" + effects + "</p>";
        for (const ScriptNode& branch : node.branches) add(branch);
        body_ += isEvent ? "</article>\n" : "</section>";
    }

    const Project& project_;
    std::string body_;
    std::string symbols_;
    std::map<std::string, std::string> pictures_;
};

class MarkdownScript {
public:
    MarkdownScript(const Project& project, const QString& path)
        : project_(project), folder_(QFileInfo(path).absoluteDir()) {}

    std::string page(const EventScript& script) && {
        out_ = "# " + plain(script.title) + "\n\n" + plain(script.summary) + "\n\n";
        for (const EventScript::Chapter& chapter : script.chapters) {
            out_ += "- " + plain(chapter.title) + '\n';
            for (const ScriptNode& event : chapter.events)
                out_ += "  - [" + prose(event.heading) + "](#" + inUrl(qs(event.path)) + ")\n";
        }
        for (const EventScript::Chapter& chapter : script.chapters) {
            out_ += "\n## " + plain(chapter.title) + '\n';
            for (const ScriptNode& event : chapter.events) {
                out_ += "\n### <a id=\"" + inUrl(qs(event.path)) + "\"></a>" + prose(event.heading) + '\n';
                add(event, "");
            }
        }
        return out_;
    }

private:
    static std::string inUrl(const QString& text) { return QUrl::toPercentEncoding(text, "/").toStdString(); }

    static std::string plain(const std::string& text) {
        static const QRegularExpression special(R"([\\`*_\[\]#|~$]|^\s*\K[-+=]|^\s*\d+\K[.)])");
        static const QRegularExpression indent(R"(^\s\s+)");
        QString escaped = qs(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(indent, " ");
        qsizetype added = 0;
        for (auto matches = special.globalMatch(QString(escaped)); matches.hasNext();)
            escaped.insert(matches.next().capturedStart() + added++, '\\');
        return escaped.remove('\r').replace('\n', "<br>").toStdString();
    }

    static std::string prose(const std::vector<ProseRun>& runs) {
        std::string line;
        for (const ProseRun& run : runs) line += run.isValue ? '[' + run.text + ']' : run.text;
        return withEmphasis(plain(line));
    }

    void add(const ScriptNode& node, const std::string& indent) {
        const auto paragraph = [&](const std::string& text) { out_ += '\n' + indent + text + '\n'; };
        if (const auto path = node.image.empty() ? std::nullopt : pathInside(project_.root, node.image))
            paragraph(R"(<img alt="" width="72" src=")" + inUrl(folder_.relativeFilePath(*path)) + "\">");
        if (!node.terms.empty()) paragraph("<i>" + plain(join(node.terms, " · ")) + "</i>");
        for (const ScriptLine& line : node.lines)
            paragraph((line.remark.empty() ? "" : "<i>(" + plain(line.remark) + ")</i> ") + prose(line.runs));
        std::vector<std::string> effects;
        std::ranges::transform(node.effects, std::back_inserter(effects), &CodeWords::Worded::text);
        if (!effects.empty()) paragraph("→ " + plain(join(effects, " · ")));
        for (const ScriptNode& branch : node.branches) {
            paragraph(std::string("- <b>") + (branch.sort == ScriptNode::Sort::Choice ? "▸ " : "") +
                      prose(branch.heading) + "</b>");
            add(branch, indent + "  ");
        }
    }

    const Project& project_;
    QDir folder_;
    std::string out_;
};

} // namespace

Result<void> writeScript(const EventScript& script, const Project& project, const QString& path) {
    return writeOutside(project, path,
                        path.endsWith(".md", Qt::CaseInsensitive) ? MarkdownScript(project, path).page(script)
                                                                  : HtmlScript(project).page(script));
}

} // namespace befall
