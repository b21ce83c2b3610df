#include "model/publish/playtest.h"

#include "model/compile/export.h"
#include "model/project/disk.h"
#include "model/project/pictures.h"
#include "model/project/templates.h"
#include "model/publish/keyed_texts.h"
#include "model/text/locale_data.h"
#include "runtime/base/names.h"

namespace befall {
namespace {

/// As data URLs, by path. Other files that properties name are left out.
Result<Json> picturesOf(const Project& project, const Pack& pack) {
    Json pictures = Json::object();
    for (const std::string& image : pack.images) {
        const auto path = pathInside(project.root, image);
        if (!path || pictureTypeOf(image).empty()) continue;
        const Result<std::string> bytes = readBytes(*path);
        if (!bytes) return tl::unexpected(bytes.error());
        appendMember(pictures, image, dataUrlOf(image, *bytes));
    }
    return pictures;
}

} // namespace

Result<std::string> playtestShell() {
    const QString path = dataFolder() + "/playtest.html";
    if (QFileInfo::exists(path)) return readBytes(path);
    return failure("no-web-runtime", path.toStdString(),
                   Notice("This Befall was built without its runtime for the web, so it cannot make a play-test page. "
                          "Run ./dev web once in Befall's folder, or install a Befall package."));
}

Result<std::string> playtestOf(const Project& project, const Compiled& compiled, const std::string& scenario,
                               const std::string& language) {
    const Scenario* start =
        scenario.empty() ? &compiled.rules->defaultScenario() : compiled.rules->findScenario(scenario);
    if (!start && scenario != compiled.rules->defaultScenario().id)
        return failure("unknown-name", headFile, Notice("The project has no scenario %1.", quote(scenario)));
    if (!language.empty() && std::ranges::count(compiled.schema->languages, language, &Language::tag) == 0)
        return failure("unknown-name", headFile, Notice("The project has no language %1.", quote(language)));
    Result<std::string> page = playtestShell();
    if (!page) return page;
    if (const auto errors = compiled.obstacles(true); !errors.empty()) return tl::unexpected(errors.front());
    const KeyedTexts keyed = language.empty() ? KeyedTexts() : withKeysInTexts(project, compiled, language);
    const Result<Pack> pack =
        language.empty() ? buildPack(compiled, true, true) : buildPack(*compile(keyed.project), true, true);
    if (!pack) return tl::unexpected(pack.error());
    Result<Json> pictures = picturesOf(project, *pack);
    if (!pictures) return tl::unexpected(pictures.error());
    Json game = {{"pack", pack->bytes}, {"pictures", std::move(*pictures)}, {"languages", Json::array()}};
    if (start && !start->id.empty()) game["scenario"] = start->id;
    if (!language.empty()) game["keys"] = keyed.keys;
    for (const Language& one : compiled.schema->languages)
        if (language.empty() || one.tag == language)
            game["languages"].push_back(
                {{"tag", one.tag}, {"name", nativeName(one.tag)}, {"rtl", isRightToLeft(one.tag)}});
    // With no "<" in it, no text can end the element that holds it.
    const QByteArray data = QByteArray::fromStdString(game.dump()).replace("<", "\\u003c");
    return QByteArray::fromStdString(*page).replace("<!--game-->", data).toStdString();
}

} // namespace befall
