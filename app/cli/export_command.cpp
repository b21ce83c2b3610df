#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "model/compile/export.h"
#include "model/project/disk.h"
#include "model/publish/constants.h"
#include "model/publish/playtest.h"
#include "model/translate/strings.h"
#include "runtime/base/names.h"

#include <iostream>

namespace befall::cli {
namespace {

std::set<std::string> languagesLeftOut(const Options& options, const Schema& schema) {
    std::set<std::string> tags;
    if (options.languages.empty()) return tags;
    for (const Language& language : schema.languages) tags.insert(language.tag);
    const std::vector<std::string> known(tags.begin(), tags.end());
    for (const std::string& wanted : split(options.languages, ',')) {
        const auto found = findLanguage(schema.languages, wanted);
        if (!found)
            throw UsageError("--languages: no language " + inQuotes(wanted) + ". There are: " + join(known, ", ") +
                             ".");
        tags.erase(schema.languages[*found].tag);
    }
    return tags;
}

Json exportJson(const Pack& pack, const Schema& schema, const std::vector<Impact>& impacts) {
    Json json = {{"bytes", pack.bytes.size()},
                 {"events", pack.eventCount},
                 {"format", pack.format},
                 {"languages", Json::array()},
                 {"saves", Json::array()}};
    for (const Language& language : schema.languages) json["languages"].push_back(language.tag);
    for (const Impact& impact : impacts)
        json["saves"].push_back({{"effect", effectName(impact.effect)},
                                 {"what", impact.what},
                                 {"id", impact.id},
                                 {"message", impact.message.english()}});
    return json;
}

void printExport(const Options& options, const Pack& pack, const Schema& schema, const std::vector<Impact>& impacts) {
    std::vector<std::string> files = options.constants;
    if (!options.output.empty()) files.insert(files.begin(), options.output);
    std::cout << (options.dryRun ? "Would write " : "Wrote ") << printable(join(files, ", ")) << ": "
              << counted(pack.eventCount, "event") << ", " << counted(schema.languages.size(), "language");
    if (!options.assets.empty())
        std::cout << ", and " << counted(pack.images.size(), "picture") << " in " << printable(options.assets);
    std::cout << ".\n";
    if (options.against.empty()) return;
    std::cout << "Saves made with " << printable(options.against)
              << (impacts.empty() ? " load whole.\n" : " load, with these changes:\n");
    for (const Impact& impact : impacts)
        std::cout << "  " << effectName(impact.effect) << ' ' << impact.what << ": "
                  << printable(impact.message.english()) << '\n';
}

} // namespace

int playtest(const Options& options) {
    const Project project = orStop(openProject(qs(options.source)));
    const auto compiled = compile(project);
    if (const auto errors = compiled->obstacles(true); !errors.empty())
        throw CommandError(errors, "No page was written, since the project or one of its drafts has errors.\n");
    const std::string page = orRefuseName(playtestOf(project, *compiled, options.scenario, languageAskedFor(options)));
    orStop(writeOutside(project, qs(options.output), page));
    std::cout << "Wrote " << printable(options.output) << ": " << (page.size() + 500) / 1000 << " kB.\n";
    return fine;
}

int exportPack(const Options& options) {
    if (options.output.empty() && (options.constants.empty() || !options.assets.empty()))
        throw UsageError("--output is required, unless you write only --constants.");
    const Project project = orStop(openProject(qs(options.source)));
    const auto whole = compile(project);
    const auto compiled = withoutLanguages(project, whole, languagesLeftOut(options, *whole->schema));
    const auto pack = buildPack(*compiled, options.withStandIns, options.withDrafts);
    if (!pack) throw CommandError(compiled->findings, "Nothing was exported, since the project has errors.\n");
    // First, since the older pack may be the file that is about to be replaced.
    const auto impacts = options.against.empty() ? std::vector<Impact>() : orStop(impactOf(*pack, qs(options.against)));
    std::vector<std::string> sources;
    sources.reserve(options.constants.size());
    for (const std::string& file : options.constants) sources.push_back(orRefuseName(constantsOf(*pack, qs(file))));
    const QString kept = options.dryRun || options.output.empty()
                             ? QString()
                             : orStop(writePack(project, *pack, qs(options.output), qs(options.assets)));
    for (std::size_t i = 0; i < sources.size() && !options.dryRun; ++i)
        // A file that is left as it is does not make the game build again.
        if (const QString file = qs(options.constants[i]); readBytes(file).value_or("") != sources[i])
            orStop(writeOutside(project, file, sources[i]));
    if (options.json) {
        Json json = exportJson(*pack, *compiled->schema, impacts);
        if (!kept.isEmpty()) json["previous"] = kept.toStdString();
        printJson(json);
        return fine;
    }
    printExport(options, *pack, *compiled->schema, impacts);
    for (std::size_t i = 0; i < compiled->locales.size(); ++i)
        if (const auto drafts = static_cast<std::size_t>(compiled->progress.locales[i].drafts); drafts > 0)
            std::cout << "Players in " << compiled->locales[i]->tag << " will see " << counted(drafts, "draft")
                      << ".\n";
    if (!kept.isEmpty()) std::cerr << "The pack that was there is kept as " << printable(kept.toStdString()) << ".\n";
    return fine;
}

} // namespace befall::cli
