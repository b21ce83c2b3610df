#pragma once

#include "runtime/base/hash.h"
#include "runtime/base/json.h"

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

namespace befall {

class File;
using FilePtr = std::shared_ptr<const File>;

/// One file of a project. It never changes; an edit makes another.
///
/// A file of translations can be very large, so an edit to its `strings` is kept as a patch on the file before,
/// and put together only when the whole is asked for.
class File {
public:
    /// Entries of `strings` by key; null removes one.
    using Patch = std::map<std::string, Json, std::less<>>;

    [[nodiscard]] static FilePtr fromBytes(std::string bytes);
    [[nodiscard]] static FilePtr fromJson(Json json);
    [[nodiscard]] static FilePtr unreadable(std::string code, Notice message);
    /// Gives `file` itself if it cannot be read, or nothing would change.
    [[nodiscard]] static FilePtr patched(const FilePtr& file, Patch patch);

    /// As read, or in canonical form after an edit.
    [[nodiscard]] std::string bytes() const;
    /// The same without a copy, unless it is a patch.
    [[nodiscard]] const std::string& ownBytes() const;
    [[nodiscard]] const Json& json() const;
    [[nodiscard]] Hash digest() const;
    /// The line of each value, by JSON pointer.
    [[nodiscard]] LineMap lines() const;

    /// Of `strings`; null if there is none.
    [[nodiscard]] const Json& entry(std::string_view key) const;
    /// Where the entry was before any patch; 1 for a new one.
    [[nodiscard]] int lineOfEntry(std::string_view key) const;
    [[nodiscard]] const File& base() const { return base_ ? *base_ : *this; }
    [[nodiscard]] const Patch& patch() const { return patch_; }

    /// Either may be null. A patched file whose bytes nobody has asked for counts as unlike any of another base.
    friend bool haveSameBytes(const FilePtr& one, const FilePtr& other);

    std::optional<JsonError> error;

private:
    [[nodiscard]] Json assembled() const;
    [[nodiscard]] Hash contentHash() const;

    bool isEdited_ = false;
    FilePtr base_;
    Patch patch_;
    // Derived when first asked for, from any thread.
    mutable std::string bytes_;
    mutable std::once_flag bytesOnce_;
    mutable std::atomic<Hash> contentHash_ = 0;
    mutable Json json_;
    mutable std::atomic<Hash> digest_ = 0;
    mutable std::unique_ptr<std::unordered_map<std::string_view, const Json*>> entries_;
    mutable std::unique_ptr<std::unordered_map<std::string, int>> entryLines_;
    mutable std::once_flag jsonOnce_;
    mutable std::once_flag entriesOnce_;
    mutable std::once_flag entryLinesOnce_;
};

[[nodiscard]] bool haveSameBytes(const FilePtr& one, const FilePtr& other);

} // namespace befall
