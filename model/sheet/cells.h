#pragma once

#include "model/sheet/labelled_code.h"
#include "runtime/base/format.h"

// The fields of a node, as the cells of a sheet.
namespace befall {

/// Those that a cell can hold, one row of the format's table for each key.
[[nodiscard]] const std::vector<const FieldSpec*>& cellFields();
[[nodiscard]] std::string headingOf(const FieldSpec& field);

/// With the line ends and outer spaces that a spreadsheet may change made plain.
[[nodiscard]] QString tidyCell(const std::string& cell);
[[nodiscard]] std::string cellOf(const FieldSpec& field, const Json& value);
/// `old` gives what the cell cannot hold. Null for an empty cell. Throws NoticeError for one that cannot be read.
[[nodiscard]] Json valueOfCell(const FieldSpec& field, const QString& cell, const Json& old, LabelledCode& code);
/// `effects`, so that they change this variable as the cell says. Throws likewise.
[[nodiscard]] Json withChange(Json effects, const std::string& variable, const QString& cell, LabelledCode& code);

/// What a row held when it went out, so that the sheet comes back as a merge.
struct RowStamp {
    std::string path;
    std::map<std::string, std::string> fingerprints = {}; ///< by field, of the cells that were filled

    /// Nothing unless Befall wrote it.
    [[nodiscard]] static std::optional<RowStamp> of(const std::string& cell);
    void add(const std::string& field, const std::string& cell);
    [[nodiscard]] bool had(const std::string& field, const std::string& cell) const;
    [[nodiscard]] std::string text() const;
};

} // namespace befall
