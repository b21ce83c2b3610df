#include "model/editor/translate/string_card.h"

#include "model/edit/paths.h"
#include "model/editor/document/wording.h"

namespace befall {

void StringCard::setSamples(const QVariantMap& samples) {
    // Another character brings all their own values.
    for (const QString& name : samples.keys())
        samples_.removeIf([&](QVariantMap::iterator sample) { return sample.key().startsWith(name + '_'); });
    samples_.insert(samples);
    refresh();
}

QString StringCard::typedOf(const Type& type, Value value) const {
    if (type.isNumeric()) return QString::number(value, 'g', 10);
    if (type.is(Type::Base::Bool)) return value == 0 ? "false" : "true";
    if (type.is(Type::Base::Text)) return qs(compiled().rules->defaultScenario().strings.at(value));
    return type.is(Type::Base::Enum) ? qs(schema().enums[type.of].values[indexOf(value)].id) : QString();
}

QString StringCard::fromCharacter(const Text::Argument& argument) {
    constexpr qsizetype mostCharacters = 200;
    const Variable* field = schema().variableOf(argument.code.expr);
    if (!field || field->keys || !argument.name.ends_with('_' + field->id)) return {};
    const QString role = qs(argument.name).chopped(qs(field->id).size() + 1);
    QVariantList options;
    std::vector<const Scenario::Entity*> fitting; // who agree with the samples of the box that is being typed in
    const Scenario::Entity* picked = nullptr;
    for (const Scenario::Entity& entity : compiled().rules->defaultScenario().entities) {
        const Table<Variable>& fields = schema().kinds[entity.kind].fields;
        if (const auto own = fields.find(field->id); !own || &fields[*own] != field || options.size() == mostCharacters)
            continue;
        bool agrees = true;
        for (Index i = 0; i < sizeOf(fields); ++i)
            if (const auto sample = samples_.find(role + '_' + qs(fields[i].id));
                sample != samples_.end() && fields[i].type.is(Type::Base::Enum))
                agrees = agrees && (*sample == typedOf(fields[i].type, entity.fields[i]) ||
                                    (*sample == "other" && indexOf(entity.fields[i]) + 1 ==
                                                               sizeOf(schema().enums[fields[i].type.of].values)));
        const auto name = fields.find("name");
        const QString called = name ? typedOf(fields[*name].type, entity.fields[*name]) : QString();
        options.append(option(qs(entity.id), called.isEmpty() ? Wording::fromId(entity.id) : called));
        if (agrees) fitting.push_back(&entity);
        if (!picked || samples_.value(role) == qs(entity.id)) picked = &entity;
    }
    if (!picked) return {};
    // Two roles are two people.
    const auto turn = static_cast<std::size_t>(roles_.contains(role) ? roles_.indexOf(role) : roles_.size());
    if (!fitting.empty() && (!samples_.contains(role) || std::ranges::count(fitting, picked) == 0))
        picked = fitting[turn % fitting.size()];
    if (!roles_.contains(role)) {
        arguments_.insert(roles_.size(), {role, qs(picked->id), options});
        roles_.append(role);
    }
    return typedOf(field->type, picked->fields[schema().kinds[picked->kind].fields.find(field->id).value_or(0)]);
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
    QString typed = fromCharacter(argument);
    if (typed.isEmpty()) typed = type.isNumeric() ? usualNumber : Wording::fromId(argument.name).section(' ', 0, 0);
    typed = samples_.value(name, typed).toString();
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
    roles_.clear();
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
