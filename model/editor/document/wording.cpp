#include "model/editor/document/wording.h"

#include "model/editor/document/conversions.h"
#include "model/text/labels.h"
#include "model/words/narrator.h"
#include "model/words/prose.h"
#include "runtime/base/format.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

const Variable* variableNamed(const Schema& schema, const std::string& id) {
    const auto slot = schema.variables.find(id);
    return slot ? &schema.variables[*slot] : nullptr;
}

Chip chipOf(const Document& document, const CodeWords::Worded& worded, const QString& usualIcon) {
    using enum CodeWords::Worded::Sort;
    static const std::map<CodeWords::Worded::Sort, std::pair<const char*, const char*>> looks = {
        {Plain, {"plain", ""}},
        {Formula, {"plain", "sigma"}},
        {History, {"plain", "history"}},
        {Gain, {"gain", ""}},
        {Loss, {"loss", ""}},
        {Loop, {"plain", "repeat"}},
        {Block, {"plain", "split"}},
        {Fire, {"link", "arrow-up-right"}},
        {Signal, {"link", "radio"}},
        {Draw, {"link", "layers"}},
        {Pick, {"plain", "dices"}}};
    const auto [tone, icon] = looks.at(worded.sort);
    if (worded.variable) return {qs(worded.text), tone, Wording::iconOf(document.project(), *worded.variable)};
    return {qs(worded.text), tone, *icon == '\0' ? usualIcon : icon};
}

} // namespace

Narrator Wording::narrator() {
    return narratorWith(
        [](const char* id, int count) { return QCoreApplication::translate("Notice", id, nullptr, count); });
}

CodeWords Wording::codeWords(const Document& document) {
    return {document.schema(), titlesIn(document.project(), document.compiled()), narrator()};
}

QString Wording::notice(const Notice& notice) { return qs(narrator()(notice)); }

QString Wording::fromId(const std::string& id) { return qs(wordsFromId(id)); }

QString Wording::label(const Schema& schema, const Named& named) { return qs(CodeWords(schema, {}).label(named)); }

QString Wording::title(const Json& node) { return qs(nodeTitle(node)); }

QString Wording::eventTitle(const Document& document, const std::string& id) {
    const Json& json = document.project().json(document.events().fileOf(id));
    return json.is_null() ? fromId(id) : title(json);
}

QString Wording::place(const Document& document, const Address& address) {
    const Project& project = document.project();
    if (address.file.starts_with("locales/") || project.json(address.file).is_null()) return qs(address.file);
    const Address owner = ownerOf(address);
    QStringList steps = {address.file == headFile ? tr("World") : title(project.json(address.file))};
    if (!owner.pointer.empty()) steps.append(title(valueAt(project, owner)));
    const Variable* variable = variableNamed(document.schema(), address.key());
    if (variable && address.parent().pointer == "/values") steps.append(label(document.schema(), *variable));
    return steps.join(" › ");
}

QString Wording::value(const Formatter& format, const Type& type, Value value) {
    if (type.is(Type::Base::Bool)) return value != 0 ? tr("yes") : tr("no");
    if (type.is(Type::Base::Set) && value == 0) return tr("none");
    return qs(format.value(type, value)).replace(0, value < 0 ? 1 : 0, value < 0 ? "−" : "");
}

QString Wording::turns(int count) { return tr("%n turn(s)", nullptr, count); }

QString Wording::duration(const Json& written) { return qs(narrator().duration(written)); }

QString Wording::fieldName(const std::string& key) {
    const FieldSpec* field = findField(key);
    return field && *field->label.text != '\0' ? notice(Notice(field->label)) : tr("a field");
}

std::string Wording::content(const Document& document, const char* english, const char* context) {
    const auto languageOf = [](const QString& tag) { return QLocale(tag).language(); };
    const bool isInOwnLanguage = languageOf(qs(document.schema().languages[0].tag)) == QLocale().language();
    return isInOwnLanguage ? QCoreApplication::translate(context, english).toStdString() : english;
}

QString Wording::percent(double share) { return QString::number(std::round(share * 10) / 10) + '%'; }

QString Wording::verb(const std::string& verb, const Type& type) { return qs(narrator().verb(verb, type)); }

QString Wording::iconOf(const Project& project, const Variable& variable) {
    if (const QUrl own = pictureUrl(project, variable.icon); !own.isEmpty()) return own.toString();
    if (variable.id == "season") return "leaf";
    if (variable.id == "turn" || variable.id == "year") return "calendar";
    if (variable.type.isNumeric()) return "hash";
    if (variable.type.is(Type::Base::Entity)) return "user";
    if (variable.type.is(Type::Base::Text)) return "type";
    return variable.type.is(Type::Base::Bool) ? "flag" : "tag";
}

Chip Wording::conditionChip(const Document& document, const std::string& source) {
    return chipOf(document, codeWords(document).condition(source), "sigma");
}

QString Wording::status(const Project& project, const Json& event) {
    const std::string status = project.format() > 1 ? stringIn(event, "status") : "";
    if (status == "draft") return tr("draft");
    return status == "off" ? tr("off") : QString();
}

Chip Wording::priceChip(const Document& document, const std::string& payer, const Json& amount) {
    return Chip{qs(codeWords(document).price(payer, amount)), "loss", "tag"};
}

Chip Wording::effectChip(const Document& document, const Json& effect) {
    return chipOf(document, codeWords(document).effect(effect), "user");
}

} // namespace befall
