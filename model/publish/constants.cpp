#include "model/publish/constants.h"

#include "runtime/rules/pack.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace befall {
namespace {

struct ConstantGroup {
    QString name;                                     ///< as an id
    std::vector<std::pair<QString, QString>> members; ///< an id to name it after, and its value
};

enum class LetterCase : std::uint8_t { Pascal, Camel, Upper };

/// In the patterns, %1 is a name and %2 a value.
struct SourceLanguage {
    QStringList suffixes;
    LetterCase members;
    QString comment;
    QString head;
    QString open;
    QString line;
    QString close;
    QString foot = {};
    QStringList reserved = {};
};

const std::vector<SourceLanguage>& sourceLanguages() {
    static const std::vector<SourceLanguage> all = {
        {{"h", "hpp", "hh", "hxx"},
         LetterCase::Pascal,
         "//",
         "#pragma once\n\nnamespace befall_ids {\n",
         "\nnamespace %1 {\n",
         "inline constexpr const char* %1 = \"%2\";\n",
         "} // namespace %1\n",
         "\n} // namespace befall_ids\n"},
        {{"cs"},
         LetterCase::Pascal,
         "//",
         "namespace BefallIds\n{",
         "\n    public static class %1\n    {\n",
         "        public const string %1 = \"%2\";\n",
         "    }\n",
         "}\n",
         {"Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"}},
        {{"ts", "mts"},
         LetterCase::Camel,
         "//",
         "export {};\n",
         "\nexport const %1 = {\n",
         "  %1: \"%2\",\n",
         "} as const;\n"},
        {{"gd"},
         LetterCase::Upper,
         "#",
         "class_name BefallIds\n",
         "\n\nclass %1:\n",
         "\tconst %1: String = \"%2\"\n",
         "",
         "",
         {"INF", "NAN", "PI", "TAU", "AABB", "RID", "OS", "IP", "JSON"}},
        {{"dart"},
         LetterCase::Camel,
         "//",
         "library;\n",
         "\nabstract final class %1 {\n",
         "  static const String %1 = '%2';\n",
         "}\n",
         "",
         QString("assert break case catch class const continue default do else enum extends false final finally for "
                 "hashCode if "
                 "in is new noSuchMethod null rethrow return runtimeType super switch this throw toString true try var "
                 "void while with")
             .split(' ')}};
    return all;
}

std::vector<ConstantGroup> constantGroupsOf(const Rules& rules) {
    const Schema& schema = rules.schema();
    std::vector<ConstantGroup> groups;
    const auto add = [&](const std::string& name, const std::vector<std::string>& ids) {
        ConstantGroup& group = groups.emplace_back(ConstantGroup{qs(name), {}});
        for (const std::string& id : ids)
            if (!id.empty()) group.members.emplace_back(qs(id), qs(id));
    };
    std::vector<std::string> scenarios;
    for (const auto& scenario : rules.scenarios()) scenarios.push_back(scenario->id);
    add("variables", schema.variables.ids());
    add("scenarios", scenarios);
    add("pools", schema.pools.ids());
    add("formulas", schema.formulas.ids());
    add("properties", schema.properties.ids());
    add("signals", schema.declaredSignals ? schema.declaredSignals->ids() : std::vector<std::string>());
    add("kinds", schema.kinds.ids());
    for (const Kind& kind : schema.kinds) add(kind.id + "_fields", kind.fields.ids());
    for (const Enum& one : schema.enums) add(one.id + "_values", one.values.ids());
    ConstantGroup events{"events", {}};
    ConstantGroup paths{"paths", {}};
    ConstantGroup choices{"choices", {}};
    ConstantGroup given{"params", {}};
    for (Index place = 0; place < schema.paths.size(); ++place) {
        const Node* node = rules.node(place);
        if (!node || rules.event(node->event).isOff()) continue;
        const bool isEvent = node == &rules.event(node->event).node;
        (isEvent ? events : paths).members.emplace_back(qs(node->path), qs(node->path));
        for (const Node& choice : node->choices) choices.members.emplace_back(qs(choice.path), qs(choice.id));
        for (const Role& role : node->cast) given.members.emplace_back(qs(node->path + '.' + role.id), qs(role.id));
        for (const std::string& id : isEvent ? schema.events[node->event].params.ids() : std::vector<std::string>())
            given.members.emplace_back(qs(node->path + '.' + id), qs(id));
    }
    groups.insert(groups.end(), {events, paths, choices, given});
    std::erase_if(groups, [](const ConstantGroup& group) { return group.members.empty(); });
    return groups;
}

QString identifierFor(const QString& id, LetterCase letterCase) {
    static const QRegularExpression gap("[^A-Za-z0-9]+");
    QStringList words = id.split(gap, Qt::SkipEmptyParts);
    if (words.isEmpty() || words[0][0].isDigit()) words.prepend("id");
    if (letterCase == LetterCase::Upper) return words.join('_').toUpper();
    for (QString& word : words) word[0] = word[0].toUpper();
    if (letterCase == LetterCase::Camel) words[0][0] = words[0][0].toLower();
    return words.join("");
}

/// `stock.food` and `stock_food` would have one name, so the later gets a number.
QString claimName(const QString& wanted, QSet<QString>& taken) {
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number) name = wanted + '_' + QString::number(number);
    taken.insert(name);
    return name;
}

} // namespace

Result<std::string> constantsOf(const Pack& pack, const QString& path) {
    const auto language = std::ranges::find_if(sourceLanguages(), [&](const SourceLanguage& one) {
        return one.suffixes.contains(QFileInfo(path).suffix().toLower());
    });
    if (language == sourceLanguages().end())
        return failure("unknown-name", path.toStdString(),
                       verbatim("--constants: The file's name must end in .h, .hpp, .cs, .ts, .gd or .dart."));
    const LoadedPack loaded = loadPack(pack.bytes);
    if (!loaded.rules) return tl::unexpected(Finding::of(loaded.error, path.toStdString()));
    QString source = language->comment + " Written by `befall export --constants`. Do not edit it.\n" + language->head;
    QSet<QString> groupNames;
    for (ConstantGroup& group : constantGroupsOf(*loaded.rules)) {
        const QString name = claimName(identifierFor(group.name, LetterCase::Pascal), groupNames);
        QSet<QString> taken(language->reserved.begin(), language->reserved.end());
        taken.insert(name);
        std::ranges::sort(group.members);
        source += language->open.arg(name);
        for (const auto& [id, value] : group.members)
            source += language->line.arg(claimName(identifierFor(id, language->members), taken), value);
        source += QString(language->close).replace("%1", name);
    }
    return (source + language->foot).toStdString();
}

} // namespace befall
