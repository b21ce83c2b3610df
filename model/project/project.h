#pragma once

#include "model/project/file.h"
#include "model/project/file_names.h"
#include "runtime/base/format.h"
#include "runtime/base/problem.h"

#include <QString>
#include <map>
#include <tl/expected.hpp>

namespace befall {

inline const std::string headFile = "befall.json";
/// Those that hold its other JSON files.
inline constexpr std::array<std::string_view, 5> projectFolders = {"events", "scenarios", "locales", "layout",
                                                                   "comments"};

/// A value: copies share their files, so comparing pointers tells what changed.
struct Project {
    QString root;
    std::map<std::string, FilePtr> files; ///< by path within the project, with `/`

    [[nodiscard]] FilePtr find(const std::string& path) const;
    /// Null for a file that is absent or unreadable.
    [[nodiscard]] const Json& json(const std::string& path) const;
    [[nodiscard]] int format() const { return member(json(headFile), "format") == 1 ? 1 : limits::format; }
    [[nodiscard]] std::vector<std::string> filesIn(const std::string& folder) const;
    void put(const std::string& path, Json json);
    /// Sets or removes entries of a file of translations, without copying the others.
    void patch(const std::string& locale, File::Patch entries);
    /// Null removes the file.
    void set(const std::string& path, const FilePtr& file);
};

/// Some files of a project, by path; null where there is no file.
using Changes = std::map<std::string, FilePtr>;

/// Whether the path is spelled like one of the JSON files that make up a project.
[[nodiscard]] bool isProjectPath(const std::string& path);

/// The paths whose bytes differ, or that only one of the two has.
[[nodiscard]] std::vector<std::string> changedFiles(const Project& before, const Project& after);

/// A problem with its place.
struct Finding : Problem {
    std::string file;
    int line = 1;

    [[nodiscard]] static Finding error(std::string code, std::string file, Notice message, int line = 1) {
        return {{Severity::Error, std::move(code), "", std::move(message)}, std::move(file), line};
    }
    static Finding of(const JsonError& broken, std::string file) {
        return error(broken.code, std::move(file), broken.message, broken.line);
    }
};

template <class Value> using Result = tl::expected<Value, Finding>;

[[nodiscard]] inline tl::unexpected<Finding> failure(std::string code, std::string file, Notice message, int line = 1) {
    return tl::unexpected(Finding::error(std::move(code), std::move(file), std::move(message), line));
}

[[nodiscard]] inline QString qs(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }

/// Of an object, or of a bare enum value.
[[nodiscard]] inline std::string idOf(const Json& named) {
    return named.is_string() ? named.get<std::string>() : stringIn(named, "id");
}

/// Whether it is the head, an event or a scenario.
[[nodiscard]] inline bool holdsRules(const std::string& path) {
    return path == headFile || path.starts_with("events/") || path.starts_with("scenarios/");
}
/// Whether nothing of it reaches a pack or a translator.
[[nodiscard]] inline bool isForEditorOnly(const std::string& path) {
    return path.starts_with("layout/") || path.starts_with("comments/");
}

/// What the object in a file of the head, of an event or of a scenario is.
[[nodiscard]] inline Owners ownerOfFile(const std::string& path) {
    if (path == headFile) return owners::Project;
    return path.starts_with("scenarios/") ? owners::Scenario : owners::Event;
}

} // namespace befall
