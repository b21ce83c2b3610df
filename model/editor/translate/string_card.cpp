#include "model/editor/translate/string_card.h"

#include "model/edit/paths.h"
#include "model/editor/document/wording.h"

namespace befall {

void StringCard::setSamples(const QVariantMap& samples) {
    samples_.insert(samples);
    refresh();
}

Value StringCard::sampleOf(const Text::Argument& argument) {
    const Type& type = argument.code.expr.type;
    const QString name = qs(argument.name);
    QVariantList options;
    if (type.is(Type::Base::Bool)) options = {option("false", tr("no")), option("true", tr("yes"))};
    if (type.of != noIndex)
        for (const Named& value : schema().enums[type.of].values)
            options.append(option(qs(value.id), Wording::label(schema(), value)));
    constexpr qsizetype mostNames = 200;
    if (const Variable* variable = schema().variableOf(argument.code.expr); variable && variable->isTranslated)
        for (const std::string& known : compiled().names)
            if (options.size() < mostNames) options.append(option(qs(known), qs(known)));
    const QString usualNumber = name == "year" ? "1550" : "21";
    QString typed =
        samples_.value(name, type.isNumeric() ? usualNumber : Wording::fromId(argument.name).section(' ', 0, 0))
            .toString();
    const auto chosen =
        std::ranges::find_if(options, [&](const QVariant& one) { return one.toMap()["value"] == typed; });
    // A select's `other` is shown by the last value.
    const qsizetype fallback = typed == "other" ? options.size() - 1 : 0;
    const qsizetype position = chosen == options.end() ? fallback : chosen - options.begin();
    if (!options.isEmpty()) typed = options[position].toMap()["value"].toString();
    if (std::ranges::count(arguments_, name, &SampleRow::name) == 0) arguments_.append({name, typed, options});

    if (const Json number = numberOrText(typed); type.isNumeric())
        return number.is_number() ? std::clamp(number.get<double>(), -limits::number, limits::number) : 0;
    if (type.is(Type::Base::Text)) return strings_.intern(typed.toStdString());
    if (!type.is(Type::Base::Set)) return static_cast<Value>(position);
    std::string set;
    if (!options.isEmpty()) sets::add(set, static_cast<Index>(position));
    return strings_.intern(set);
}

Speech StringCard::sampleOf(const Passages& passages) {
    Speech speech;
    for (const Passage& passage : passages) {
        const Text& text =
            passage.variants.empty() ? passage.text : passage.variants[wording_ % passage.variants.size()].text;
        Phrase phrase{&text, {}};
        for (const Text::Argument& argument : text.arguments) phrase.values.push_back(sampleOf(argument));
        for (const Index shared : text.shared) {
            const auto& inner = schema().texts[shared].passages;
            phrase.shared.push_back(inner ? sampleOf(*inner) : Speech());
        }
        speech.push_back(std::move(phrase));
    }
    return speech;
}

QString StringCard::wordsOf(const Passages& passages) {
    const Speech speech = sampleOf(passages);
    const Formatter format{schema(), strings_, findLanguage(schema().languages, tag()).value_or(0), shieldedLessThan};
    return withDirection(qs(format(speech)), tag());
}

bool StringCard::describe(const StringIndex::Item& item, const File& /*locale*/) {
    using Part = SourceText::Part;
    arguments_.clear();
    if (assignIfChanged(shown_, item.key)) samples_.clear();
    strings_ = {};
    const Address words = item.address().parent();
    wording_ = words.parent().key() == "one_of" ? qs(words.key()).toUInt() : 0;
    if (const auto shared = item.address().file == headFile && item.source.isMessage()
                                ? schema().texts.find(idOf(valueAt(project(), {headFile, item.source.owner})))
                                : std::nullopt) {
        const auto& passages = schema().texts[*shared].passages;
        CardFacts own{.isShown = true};
        own.text = passages ? withMarkup(wordsOf(*passages)) : "";
        own.arguments = arguments_;
        return assignIfChanged(facts_, own);
    }
    // A button is seen on the card of the node that offers it.
    const bool isOnButton =
        item.source.part == Part::Label || item.source.part == Part::Hint || item.source.part == Part::Reason;
    const Address owner{item.address().file, item.source.owner};
    const Address shown = isOnButton ? owner.parent().parent() : owner;
    const Node* node =
        item.source.isMessage() && !owner.file.empty() ? compiled().rules->findNode(pathOf(project(), shown)) : nullptr;
    if (!node) return assignIfChanged(facts_, CardFacts());
    const Node& event = compiled().rules->event(node->event).node;
    CardFacts facts = {.isShown = true,
                       .picture = pictureUrl(project(), node->image.empty() ? event.image : node->image)};
    facts.text = withMarkup(wordsOf(node->text));
    facts.title = say(node->title.empty() ? event.title : node->title);
    for (const Node& choice : node->choices) {
        const bool isDisabled = item.source.part == Part::Reason && choice.pointer == owner.pointer;
        QStringList notes;
        for (const Requirement& requirement : choice.requirements)
            if (isDisabled) notes.append(say(requirement.reason));
        const QString label = say(choice.choiceLabel);
        facts.choices.append(
            {.label = label, .available = !isDisabled, .note = isDisabled ? notes.join(' ') : say(choice.hint)});
    }
    facts.arguments = arguments_;
    return assignIfChanged(facts_, facts);
}

} // namespace befall
