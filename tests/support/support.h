#pragma once

#include "model/compile/compiler.h"
#include "runtime/world/player.h"

#include <QTemporaryDir>
#include <QTest>

namespace befall::test {

inline const QStringList examples = {"sloboda", "court", "roulette"};

[[nodiscard]] QString examplePath(const QString& name);
[[nodiscard]] Project exampleProject(const QString& name);
/// Adds the column `example`, and a row for each.
void addExampleRows();
/// Also adds `outpost`, the frozen project of format 2, which uses all that came with it.
void addExampleAndFixtureRows();

/// A project in memory. `head` is `befall.json`, whose `format` may be left out.
[[nodiscard]] Project projectOf(const char* head, const std::vector<const char*>& events,
                                const char* scenario = nullptr);
/// One line for each.
[[nodiscard]] QString problemsOf(const Compiled& compiled);
/// Throws, which fails the test, if the project has errors.
[[nodiscard]] std::shared_ptr<const Rules> rulesOf(const Project& project);
/// As `befall play` plays it.
[[nodiscard]] World played(const std::shared_ptr<const Rules>& rules, const Start& start, int turns);

void writeFile(const QString& path, std::string_view bytes);
[[nodiscard]] std::string readFile(const QString& path);
/// The bytes of every file below a folder.
[[nodiscard]] std::map<QString, std::string> snapshotOf(const QString& folder);

/// The head of a project with `x`, and 60 formulas of each of two sorts that each use the next: `long0`, which is x and
/// 15,000, and `twice0`, which is x too but uses the next one twice.
[[nodiscard]] Json headWithDeepFormulas();
/// On a thread whose stack has this size, unless a sanitizer needs more.
void runOnStack(unsigned kilobytes, const std::function<void()>& work);

/// Under Wine there is none. On Linux, its lack is a failure.
[[nodiscard]] bool isGitExcused();
/// Gives whether it succeeded.
bool git(const QString& root, const QStringList& arguments);
void commitAll(const QString& root);

/// Empty if the two are equal but for the order of keys; else where they first differ.
[[nodiscard]] QString difference(const Json& got, const Json& wanted);

/// Picks that are the same on every platform, which those of <random> are not.
class Picker {
public:
    explicit Picker(Hash seed) : seed_(seed) {}
    std::size_t below(std::size_t end) { return mix(mix(0, seed_), ++count_) % end; }
    template <class Item> const Item& among(const std::vector<Item>& items) { return items[below(items.size())]; }

private:
    Hash seed_;
    Hash count_ = 0;
};

} // namespace befall::test
