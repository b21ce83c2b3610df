#pragma once

#include "runtime/base/json.h"

#include <tl/expected.hpp>

namespace befall {

/// Bytes as UTF-8 text: by the named encoding, else by the byte-order mark, else as UTF-8. Every byte must fit.
[[nodiscard]] tl::expected<std::string, JsonError> decodeText(std::string_view bytes, const std::string& encoding = {});

/// The line that `offset` is in. A line ends with LF, CRLF or CR.
[[nodiscard]] int lineAt(std::string_view text, std::size_t offset);

} // namespace befall
