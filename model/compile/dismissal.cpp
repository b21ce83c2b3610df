#include "model/compile/dismissal.h"

#include "model/text/locale.h"

#include <QRegularExpression>

namespace befall {
namespace {

std::optional<std::string> entryOf(const Finding& finding) {
    return finding.file.starts_with("locales/") ? entryKeyOf(finding.pointer) : std::nullopt;
}

Json::json_pointer holderPointer(const Finding& finding) {
    static const QRegularExpression things(
        R"(^(/(choices|outcomes|variables|enums|kinds|formulas|pools|texts|signals|properties|players)/\d+)*)");
    return Json::json_pointer(things.match(qs(finding.pointer)).captured().toStdString());
}

const Json& holderOf(const Project& project, const Finding& finding) {
    static const Json none;
    const FilePtr file = project.find(finding.file);
    if (!file || file->error || finding.file.starts_with("layout/")) return none;
    if (const auto key = entryOf(finding)) return file->entry(*key);
    const Json& json = file->base().json();
    return json.contains(holderPointer(finding)) ? json[holderPointer(finding)] : none;
}

} // namespace

bool canBeDismissed(const Project& project, const Finding& finding) {
    return finding.severity == Severity::Warning && holderOf(project, finding).is_object();
}

std::string reasonForDismissing(const Project& project, const Finding& finding) {
    if (finding.severity != Severity::Warning || (project.format() == 1 && holdsRules(finding.file))) return {};
    return stringIn(member(holderOf(project, finding), "dismissed"), finding.code);
}

void dismiss(Project& project, const Finding& finding, const std::string& reason) {
    if (!canBeDismissed(project, finding)) return;
    Json holder = holderOf(project, finding);
    Json& reasons = holder["dismissed"];
    if (!reasons.is_object()) reasons = Json::object();
    reasons[finding.code] = reason;
    if (reason.empty()) reasons.erase(finding.code);
    if (reasons.empty()) holder.erase("dismissed");
    if (const auto key = entryOf(finding)) {
        project.patch(finding.file, {{*key, std::move(holder)}});
        return;
    }
    Json whole = project.json(finding.file);
    if (holderPointer(finding).empty() && whole.contains("strings")) holder["strings"] = whole["strings"];
    whole[holderPointer(finding)] = std::move(holder);
    project.put(finding.file, std::move(whole));
}

} // namespace befall
