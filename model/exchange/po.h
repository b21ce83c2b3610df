#pragma once

#include "model/exchange/records.h"

namespace befall {

/// The charset that a PO file's header declares; empty if these bytes have none.
[[nodiscard]] std::string charsetOfPo(std::string_view bytes);
/// `encoding` is that of the bytes which are written as escapes.
[[nodiscard]] Records readPo(std::string_view text, const std::string& encoding);
[[nodiscard]] std::string writePo(const OutgoingStrings& strings);

} // namespace befall
