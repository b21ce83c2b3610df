#pragma once

#include <string>

namespace befall {

/// Whether Windows keeps this name for a device, as it does `aux` and `com1`, whatever follows a dot.
[[nodiscard]] bool isDeviceName(const std::string& name);
/// `raid` gives `raid`, and `aux` gives `aux-`, which is no other id.
[[nodiscard]] std::string safeFileName(const std::string& name);
/// The file in `folder` for the event or scenario with this id.
[[nodiscard]] std::string fileFor(const std::string& folder, const std::string& id);

/// `events/war/raid.json` gives `raid.json`.
[[nodiscard]] std::string fileNameOf(const std::string& path);
/// The id that a file is named after: `events/war/raid.json` gives `raid`.
[[nodiscard]] std::string stemOf(const std::string& path);
/// `events/war/raid.json` gives `war`.
[[nodiscard]] std::string groupOf(const std::string& path);

/// Equal for paths that are one file on the usual disks of Windows and macOS.
[[nodiscard]] std::string withoutCase(const std::string& path);

} // namespace befall
