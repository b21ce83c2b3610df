#include "model/editor/forms/field.h"

#include "model/edit/creation.h"
#include "model/edit/locals.h"
#include "model/edit/passages.h"
#include "model/edit/prices.h"
#include "model/edit/shapes.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/editor/forms/vocabulary.h"
#include "model/project/templates.h"
#include "runtime/base/names.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace befall {

void Field::componentComplete() {
    View::componentComplete();
    connect(&singleton<Navigation>(), &Navigation::fieldWanted, this, [this](const QString& address) {
        if (address == addressString() || address == addressText(address_)) Q_EMIT wanted();
    });
}

bool Field::isAmount() const {
    if (kind_ != Number) return false;
    const FieldSpec* field = findField(given_.key(), owners::Node | owners::Pool | owners::Role);
    return given_.parent().key() == "cost" ||
           (field && field->isAmount() && given_.pointer.find("/values/") == std::string::npos);
}

bool Field::offersPrice() const { return problem_.code == "unguarded-cost" && canBecomePrice(project(), address_); }

void Field::refresh() {
    const Json& whole = valueAt(project(), given_);
    const bool hasBase = whole.is_object() && isAmount();
    address_ = hasBase ? given_.child("base") : given_;
    const bool hasOtherModifiers =
        assignIfChanged(modifierCount_, hasBase ? static_cast<int>(listIn(whole, "modifiers").size()) : 0);
    const Json& found = valueAt(project(), address_);
    // A bare enum value is its own id.
    const Json& value = found.is_null() && address_.key() == "id" && valueAt(project(), address_.parent()).is_string()
                            ? valueAt(project(), address_.parent())
                            : found;
    const std::vector<const Finding*> findings = compiled().findingsIn(address_.file);
    const auto finding = std::ranges::find(findings, address_.pointer, &Finding::pointer);
    Problem problem = finding == findings.end() ? Problem{} : static_cast<const Problem&>(**finding);
    const QString words = Wording::notice(problem.message);
    const bool isOther = (&value != json_ && value != *json_) || shownAddress_ != address_;
    file_ = project().find(address_.file);
    json_ = &value;
    if (!isOther && !hasOtherModifiers && words == problemText_) return;
    shownAddress_ = address_;
    problem_ = std::move(problem);
    problemText_ = words;
    if (isOther && !writing_) {
        typed_.reset();
        finish();
        replaced();
    }
    Q_EMIT changed();
}

QString Field::timeUnit() const {
    if (json() == "never") return "never";
    const auto span = TimeSpan::of(isSet() ? typedText(json()).toStdString() : "0");
    if (!span) return "formula";
    return span->isInYears ? "year" : "turn";
}

double Field::timeCount() const { return TimeSpan::of(typedText(json()).toStdString()).value_or(TimeSpan()).count; }

QString Field::text() const {
    if (typed_) return *typed_;
    if (kind_ == Words && json().is_array()) return value().toStringList().join(", ");
    const Json properties = propertiesInData();
    if (properties.empty()) return typedText(json());
    Json rest = json();
    for (const auto& property : properties.items()) rest.erase(property.key());
    return rest.empty() ? QString() : typedText(rest);
}

/// They have rows of their own, so the box for a node's data neither shows nor replaces them.
Json Field::propertiesInData() const {
    Json properties = Json::object();
    if (kind_ != Data || !address_.file.starts_with("events/")) return properties;
    for (const Json& declared : listIn(project().json(headFile), "properties"))
        if (const Json& value = member(json(), idOf(declared)); !value.is_null()) properties[idOf(declared)] = value;
    return properties;
}

Json Field::parsed(const QString& text) const {
    const bool isListItem = valueAt(project(), address_.parent()).is_array();
    // These would take their row away with them.
    const bool isNeeded = isListItem || address_ != given_ || address_.parent().key() == "cost" ||
                          address_.parent().parent().key() == "modifiers" || address_.key() == "for";
    if (text.isEmpty() && !isNeeded) return nullptr;
    if (kind_ == Words) return wordList(text);
    if (kind_ == Data)
        if (ParsedJson data = parseJson(text.toStdString(), limits::nesting / 2); !data.error)
            return std::move(data.value);
    return kind_ == Number ? numberOrText(text) : Json(text.toStdString());
}

/// Until a thing is first saved, its id follows its title, unless the user has chosen one.
bool Field::namesItsOwner() const {
    const Address owner = Document::namedBy(address_);
    const bool isEntity = owner.parent().key() == "entities";
    const bool isChoice = owner.parent().key() == "choices";
    const bool isName = owner != address_.parent()
                            ? isEntity && address_.key() == "name"
                            : address_.key() == "label" || (address_.key() == "title" && !isChoice);
    if (!isName || !document().isFresh(owner)) return false;
    const QRegularExpression derived(
        R"((^|\.)()" + qs(idFromWords(typedText(json()).toStdString(), "untitled")) + '|' +
        QRegularExpression::escape(isEntity ? qs(stringIn(valueAt(project(), owner), "kind")) : "outcome") +
        R"()(_\d+)?$)");
    return qs(idOf(valueAt(project(), owner))).contains(derived);
}

QString Field::typingKey() const { return QString("%1:%2").arg(std::bit_cast<quintptr>(this)).arg(typingRun_); }

void Field::store(Json value, bool merges) {
    if (!merges) finish();
    const QString mergeKey = typingKey();
    const Address named =
        address_.key().find_first_not_of("0123456789") == std::string::npos ? address_.parent() : address_;
    const std::optional<Address> title = namesItsOwner() ? std::optional(address_) : std::nullopt;
    if (!merges) finish();
    document().apply(tr("Change %1").arg(Wording::fieldName(named.key())), merges || title ? mergeKey : QString(),
                     [&](Document::Draft& draft) { setValue(draft.project, address_, std::move(value)); });
    if (title) document().followTitle(*title, mergeKey);
}

void Field::type(const QString& text) {
    if (text == Field::text()) return;
    const QScopedValueRollback own(writing_, true);
    typed_ = text;
    Json value = parsed(text);
    if (const Json properties = propertiesInData(); !properties.empty()) {
        if (!value.is_object()) value = value.is_null() ? Json::object() : Json{{"value", value}};
        value.update(properties);
    }
    store(std::move(value), true);
    Q_EMIT changed();
}

void Field::put(const QVariant& value) { store(jsonFrom(value), false); }

void Field::appendWith(const std::function<Address(Project&)>& add) {
    Address added;
    document().apply(tr("Add to %1").arg(Wording::fieldName(address_.key())), {},
                     [&](Document::Draft& draft) { added = add(draft.project); });
    const Json& item = valueAt(project(), added);
    for (const char* key : {"that", "text", "label", "id"})
        if (item.contains(key) && valueAt(project(), added).is_object()) added = added.child(key);
    singleton<Navigation>().reveal(addressText(added));
}

void Field::renameLocal(const Address& scope, const std::string& from, const QString& typed) {
    if (const std::string to = idFromWords(typed.toStdString(), ""); isId(to))
        document().apply(tr("Rename"), typingKey(),
                         [&](Document::Draft& draft) { renameInScope(draft.project, scope, from, to); });
}

void Field::append(const QVariant& item) {
    appendWith([&](Project& project) { return appendItem(project, address_, jsonFrom(item)); });
}

void Field::appendNamed(const QVariant& item) {
    appendWith([&](Project& project) { return addNamed(project, compiled(), address_, jsonFrom(item)); });
}

void Field::addModifier(const QString& base) {
    appendWith([&](Project& project) {
        if (address_ == given_) setValue(project, given_, {{"base", isSet() ? json() : numberOrText(base)}});
        const Address added = appendItem(project, given_.child("modifiers"), {{"when", Json::array({""})}, {"add", 1}});
        return added.child("when").child(std::size_t{0});
    });
}

void Field::addPassage() {
    appendWith([&](Project& project) { return befall::addPassage(project, compiled(), address_); });
}

void Field::addWording() {
    appendWith([&](Project& project) { return befall::addWording(project, compiled(), address_); });
}

void Field::addWordingBeside() {
    const std::string list = address_.parent().parent().key();
    Address owner = address_;
    if (const FieldSpec* field = findField(list, owners::Node); field && field->isText()) owner = address_.parent();
    if (list == "one_of") owner = address_.parent().parent().parent();
    appendWith([&](Project& project) { return befall::addWording(project, compiled(), owner); });
}

void Field::renameKey(const QString& from, const QString& to) {
    if (!isObject() || json().contains(to.toStdString())) return;
    Json renamed = Json::object();
    for (const auto& item : json().items())
        renamed[qs(item.key()) == from ? to.toStdString() : item.key()] = item.value();
    store(std::move(renamed), false);
}

void Field::makePrice() {
    document().apply(tr("Make it the price"), {},
                     [&](Document::Draft& draft) { befall::makePrice(draft.project, address_); });
}

void Field::move(int by) {
    const int to = qs(address_.key()).toInt() + by;
    if (to >= 0)
        document().apply(tr("Reorder"), {}, [&](Document::Draft& draft) {
            moveItem(draft.project, address_, static_cast<std::size_t>(to));
        });
}

QString Field::rename(const QString& id) {
    // "Old Tom" is meant as old_tom.
    QStringList parts = id.trimmed().split('.');
    for (QString& part : parts)
        if (!isId(part.toStdString()) && !isReservedWord(part.toLower().toStdString()))
            part = qs(idFromWords(part.toStdString(), ""));
    QString error;
    document().catchUp();
    document().apply(tr("Rename"), {}, [&](Document::Draft& draft) {
        if (const auto renamed = document().rename(draft, address_.parent(), parts.join('.').toStdString()); !renamed)
            error = Wording::notice(renamed.error().message);
    });
    return error;
}

QString Field::takePicture(const QUrl& file, bool isAnyFile) {
    if (!isAnyFile && (!file.isLocalFile() || !QImageReader(file.toLocalFile()).canRead()))
        return tr("This is not a picture that can be read. Use SVG, PNG or JPEG.");
    const auto image = importImage(project().root, file.toLocalFile());
    if (!image) return Wording::notice(image.error().message);
    store(*image, false);
    document().recheck();
    return {};
}

QString Field::unknownName() const { return isDottedId(problem_.name) ? qs(problem_.name) : QString(); }

QString Field::takeIcon(const QString& name) {
    const auto icon = importIcon(project().root, name);
    if (!icon) return Wording::notice(icon.error().message);
    store(*icon, false);
    document().recheck();
    return {};
}

QString Field::nearName() const {
    if (unknownName().isEmpty()) return {};
    const bool isInText = Field::text().contains('{');
    std::vector<std::string> names;
    for (const Vocabulary vocabulary(document(), address_, !isInText); const auto& term : vocabulary.terms()) {
        if (term.hasKey) continue;
        if (term.label.compare(unknownName(), Qt::CaseInsensitive) == 0)
            return qs(isInText ? underscored(term.name) : term.name);
        names.push_back(term.name);
    }
    for (const Enum& one : schema().enums)
        for (const Named& value : one.values)
            if (!isInText) names.push_back(value.id);
    const std::vector<std::string> near = NearNames(std::move(names)).nearest(problem_.name);
    return near.empty() ? QString() : qs(isInText ? underscored(near.front()) : near.front());
}

void Field::useNearName() {
    const QString source = Field::text();
    const QRegularExpression slip((source.contains('{') ? R"(\{\s*\K)" : R"((?<![\w."]))") +
                                  QRegularExpression::escape(unknownName()) + R"((?![\w.]))");
    if (const QString near = nearName(); !near.isEmpty()) store(parsed(QString(source).replace(slip, near)), false);
}

void Field::createVariable() {
    const QString name = unknownName();
    if (name.isEmpty()) return;
    const bool isFlag = kind_ != Number && isUsedAsFlag(text().toStdString(), name.toStdString());
    Json variable = {{"id", name.toStdString()},
                     {"label", Wording::fromId(split(name.toStdString(), '.').back()).toStdString()}};
    if (isFlag) variable["type"] = "bool";
    document().apply(tr("Create variable"), {},
                     [&](Document::Draft& draft) { appendItem(draft.project, {headFile, "/variables"}, variable); });
    Q_EMIT singleton<Workspace>().done((isFlag
                                            ? tr("Made the flag %1, which starts as no. It is on the World screen.")
                                            : tr("Made the number %1, which starts at 0. It is on the World screen."))
                                           .arg(name));
}

} // namespace befall
