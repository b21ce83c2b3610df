#pragma once

#include "model/forecast/forecast.h"
#include "model/project/project.h"

namespace befall::cli {

inline constexpr int fine = 0;
inline constexpr int hasErrors = 1;
inline constexpr int wrongUsage = 2;

/// A flag names something that the project does not have.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The command cannot go on. The errors among its findings are printed, and then what that means for the user.
struct CommandError : std::runtime_error {
    explicit CommandError(std::vector<Finding> all, const char* outcome = "")
        : runtime_error(outcome), findings(std::move(all)) {}
    std::vector<Finding> findings;
};

/// Throws CommandError if there is no value.
template <class Value> Value orStop(Result<Value>&& result) {
    if (!result) throw CommandError({result.error()});
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// Likewise, but a name that the project lacks is the fault of a flag.
template <class Value> Value orRefuseName(Result<Value>&& result) {
    if (!result && result.error().code == "unknown-name") throw UsageError(result.error().message.english());
    return orStop(std::move(result));
}

struct Options {
    std::string source;
    bool json = false;

    std::string example = "blank";
    bool strict = false;
    bool onlyCheck = false;

    std::string output;
    std::string assets;
    std::vector<std::string> constants;
    std::string languages;
    bool withStandIns = false;
    bool withDrafts = false;

    std::string format;
    std::string file;
    std::string encoding;
    std::string take = "theirs";
    bool takesBlanks = false;
    bool withQuestions = false;
    bool isGlossary = false;
    std::vector<std::string> columns;
    std::vector<std::string> states;
    bool dryRun = false;
    std::string oldName;
    std::string newName;

    std::string scenario;
    std::uint64_t seed = 1;
    std::int64_t turns = 40;
    std::vector<std::string> sets;
    std::string player;
    std::vector<std::string> answers;
    std::string language;
    std::string load;
    std::string save;
    std::string record;
    std::string replay;

    std::string event;
    std::string entity;
    std::uint32_t runs = usualRuns;
    unsigned jobs = 0; ///< 0 for one on each core
    std::string against;
    std::string html;
    std::vector<std::string> beside;
    std::vector<std::string> watches;

    std::string that;
    std::optional<double> seconds;
    std::uint64_t budget = 0; ///< 0 for none
    std::string goal;
    std::vector<std::string> varied;
    bool lists = false;
    bool applies = false;

    std::optional<std::string> group;
    std::vector<std::string> versions;
    std::string takeOfEvents = "mine";
    bool addsVariables = false;
    bool typosOnly = false;
};

/// Stops at a file that cannot be read.
[[nodiscard]] Project readableProject(const Options& options);
/// The tag for `--language`; empty without it.
[[nodiscard]] std::string languageAskedFor(const Options& options);

int newProject(const Options& options);
int check(const Options& options);
int exportPack(const Options& options);
int format(const Options& options);
int renameThing(const Options& options);
int stringsStatus(const Options& options);
int stringsExport(const Options& options);
int stringsImport(const Options& options);
int stringsPrefill(const Options& options);
int eventsExport(const Options& options);
int eventsImport(const Options& options);
int changes(const Options& options);
int merge(const Options& options);
int script(const Options& options);
int playtest(const Options& options);
int play(const Options& options);
int why(const Options& options);
int forecastRuns(const Options& options);
int findWays(const Options& options);
int choices(const Options& options);
int tune(const Options& options);

} // namespace befall::cli
