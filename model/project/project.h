#pragma once

#include "runtime/base/json.h"
#include "runtime/base/problem.h"

#include <QString>
#include <map>
#include <memory>
#include <tl/expected.hpp>

namespace befall {

inline const std::string headFile = "befall.json";

/// One file of a project. It never changes; an edit makes another.
struct File {
    std::string bytes; ///< as read, or in canonical form after an edit
    Json json;
    std::optional<JsonError> error;

    [[nodiscard]] static std::shared_ptr<const File> fromBytes(std::string bytes);
    [[nodiscard]] static std::shared_ptr<const File> fromJson(Json json);
    /// The line of each value, by JSON pointer.
    [[nodiscard]] LineMap lines() const;
};
using FilePtr = std::shared_ptr<const File>;

/// A value: copies share their files, so comparing pointers tells what changed.
struct Project {
    QString root;
    std::map<std::string, FilePtr> files; ///< by path within the project, with `/`

    [[nodiscard]] FilePtr find(const std::string& path) const;
    /// Null for a file that is absent or unreadable.
    [[nodiscard]] const Json& json(const std::string& path) const;
    [[nodiscard]] std::vector<std::string> filesIn(const std::string& folder) const;
    void put(const std::string& path, Json json);
    /// Null removes the file.
    void set(const std::string& path, const FilePtr& file);
};

/// Some files of a project, by path; null where there is no file.
using Changes = std::map<std::string, FilePtr>;

/// Either may be null.
[[nodiscard]] bool haveSameBytes(const FilePtr& one, const FilePtr& other);
/// Whether the path is spelled like one of the JSON files that make up a project.
[[nodiscard]] bool isProjectPath(const std::string& path);

/// The paths whose bytes differ, or that only one of the two has.
[[nodiscard]] std::vector<std::string> changedFiles(const Project& before, const Project& after);

/// `events/war/raid.json` gives `raid`.
[[nodiscard]] std::string stemOf(const std::string& path);
/// `events/war/raid.json` gives `war`.
[[nodiscard]] std::string groupOf(const std::string& path);

/// A problem with its place.
struct Finding : Problem {
    std::string file;
    int line = 1;

    [[nodiscard]] static Finding error(std::string code, std::string file, std::string message, int line = 1) {
        return {{Severity::Error, std::move(code), "", std::move(message)}, std::move(file), line};
    }
};

template <class Value> using Result = tl::expected<Value, Finding>;

[[nodiscard]] inline tl::unexpected<Finding> failure(std::string code, std::string file, std::string message,
                                                     int line = 1) {
    return tl::unexpected(Finding::error(std::move(code), std::move(file), std::move(message), line));
}

[[nodiscard]] inline QString qs(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)); }

} // namespace befall
