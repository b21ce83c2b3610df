#include "model/editor/forms/field.h"

#include "model/edit/creation.h"
#include "model/edit/shapes.h"
#include "model/editor/document/navigation.h"
#include "model/editor/document/wording.h"
#include "model/editor/document/workspace.h"
#include "model/project/templates.h"
#include "runtime/base/names.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace befall {

void Field::componentComplete() {
    View::componentComplete();
    connect(&singleton<Navigation>(), &Navigation::fieldWanted, this, [this](const QString& address) {
        if (address == addressString()) Q_EMIT wanted();
    });
}

void Field::setAddress(const QString& address) { setInput(address_, addressFrom(address)); }

void Field::refresh() {
    const Json& found = valueAt(project(), address_);
    // A bare enum value is its own id.
    const Json& json = found.is_null() && address_.key() == "id" && valueAt(project(), address_.parent()).is_string()
                           ? valueAt(project(), address_.parent())
                           : found;
    const auto& findings = compiled().findings;
    const auto finding = std::ranges::find_if(
        findings, [&](const Finding& one) { return one.pointer == address_.pointer && one.file == address_.file; });
    Problem problem = finding == findings.end() ? Problem{} : static_cast<const Problem&>(*finding);
    const bool isOther = json != json_ || shownAddress_ != address_;
    if (!isOther && problem.message == problem_.message) return;
    json_ = json;
    shownAddress_ = address_;
    problem_ = std::move(problem);
    if (isOther && !writing_) {
        typed_.reset();
        finish();
        replaced();
    }
    Q_EMIT changed();
}

QString Field::text() const {
    if (typed_) return *typed_;
    if (kind_ == Words && json_.is_array()) return value().toStringList().join(", ");
    return typedText(json_);
}

Json Field::parsed(const QString& text) const {
    const bool isListItem = valueAt(project(), address_.parent()).is_array();
    if (text.isEmpty() && !isListItem) return nullptr;
    if (kind_ == Words) {
        Json words = Json::array();
        for (const QString& word : text.split(','))
            if (!word.trimmed().isEmpty()) words.push_back(word.trimmed().toStdString());
        return words;
    }
    if (kind_ == Data)
        if (ParsedJson data = parseJson(text.toStdString(), limits::nesting / 2); !data.error)
            return std::move(data.value);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return kind_ == Number && isNumber && std::isfinite(number) ? jsonNumber(number) : Json(text.toStdString());
}

/// Until a thing is first saved, its id follows its title, unless the user has chosen one.
Address Field::followTitle(Document::Draft& draft, const std::string& title) const {
    const Address owner = address_.parent();
    const bool isChoice = owner.parent().key() == "choices";
    const bool namesOwner = address_.key() == "label" || (address_.key() == "title" && !isChoice);
    if (!namesOwner || !document().isFresh(owner)) return address_;
    const std::string id = idOf(valueAt(project(), owner));
    const std::string group = id.substr(0, id.rfind('.') + 1);
    const std::string fallback = "untitled";
    const QRegularExpression derived("^(" + qs(idFromWords(typedText(json_).toStdString(), fallback)) +
                                     R"(|outcome)(_\d+)?$)");
    if (!derived.match(qs(id.substr(group.size()))).hasMatch()) return address_;
    const std::string wanted = freeId(group + idFromWords(title, fallback), [&](const std::string& other) {
        return isIdTaken(project(), compiled(), owner, other);
    });
    return document().rename(draft, owner, wanted).value_or(owner).child(address_.key());
}

void Field::write(Document::Draft& draft, Json value) {
    const Address target = followTitle(draft, typedText(value).toStdString());
    setValue(draft.project, target, std::move(value));
}

void Field::store(Json value, bool merges) {
    const QString mergeKey = merges ? QString("%1:%2").arg(std::bit_cast<quintptr>(this)).arg(typingRun_) : QString();
    const Address named =
        address_.key().find_first_not_of("0123456789") == std::string::npos ? address_.parent() : address_;
    document().apply(tr("Change %1").arg(Wording::fromId(named.key()).toLower()), mergeKey,
                     [&](Document::Draft& draft) { write(draft, std::move(value)); });
}

void Field::type(const QString& text) {
    if (text == this->text()) return;
    const QScopedValueRollback own(writing_, true);
    typed_ = text;
    store(parsed(text), true);
    Q_EMIT changed();
}

void Field::put(const QVariant& value) { store(jsonFrom(value), false); }

void Field::appendWith(const std::function<Address(Project&)>& add) {
    Address added;
    document().apply(tr("Add to %1").arg(Wording::fromId(address_.key()).toLower()), {},
                     [&](Document::Draft& draft) { added = add(draft.project); });
    const Json& item = valueAt(project(), added);
    for (const char* key : {"that", "text", "label", "id"})
        if (item.contains(key) && valueAt(project(), added).is_object()) added = added.child(key);
    singleton<Navigation>().reveal(addressText(added));
}

void Field::append(const QVariant& item) {
    appendWith([&](Project& project) { return appendItem(project, address_, jsonFrom(item)); });
}

void Field::appendNamed(const QVariant& item) {
    appendWith([&](Project& project) {
        // A plain text becomes the first of its passages.
        if (address_.key() == "text" && json_.is_string())
            setValue(project, address_, Json::array({{{"id", "first"}, {"text", json_}}}));
        return addNamed(project, compiled(), address_, jsonFrom(item));
    });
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
    document().apply(tr("Rename"), {}, [&](Document::Draft& draft) {
        if (const auto renamed = document().rename(draft, address_.parent(), parts.join('.').toStdString()); !renamed)
            error = qs(renamed.error().message);
    });
    return error;
}

QString Field::takePicture(const QUrl& file) {
    if (!file.isLocalFile() || !QImageReader(file.toLocalFile()).canRead())
        return tr("This is not a picture that can be read. Use SVG, PNG or JPEG.");
    const auto image = importImage(project().root, file.toLocalFile());
    if (!image) return qs(image.error().message);
    store(*image, false);
    document().recheck();
    return {};
}

QString Field::unknownName() const { return isDottedId(problem_.name) ? qs(problem_.name) : QString(); }

void Field::createVariable() {
    const QString name = unknownName();
    if (name.isEmpty()) return;
    const QString escaped = QRegularExpression::escape(name);
    const bool isFlag = text().contains(QRegularExpression(R"((^|\b(not|and|or|if)\s+))" + escaped +
                                                           R"(\s*($|and\b|or\b|then\b|=+\s*(true|false)\b))")) &&
                        kind_ != Number;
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
