#pragma once

#include "runtime/lang/schema.h"

namespace befall {

/// Builds a Schema in three stages, since formulas name events and events name pools.
class SchemaReader {
public:
    /// `head` is a pack, or a project's `befall.json` in pack form; it must outlive the reader.
    SchemaReader(const Json& head, Report& report);
    /// Reports only a clash of ids; the rest is for readEvent. Gives the event's position.
    std::optional<Index> addEvent(const Json& event, Report& report);
    /// For a file that is not JSON. It keeps its id, so that those that name it do not all break too.
    std::optional<Index> addUnreadableEvent(const std::string& id, Report& report);
    /// Where the next event's paths begin. An editor sets it, to keep the events that it has not changed in their
    /// places; those in between stay blank.
    Index nextPlace = 0;
    /// With blank places up to `placeCount`, so that more can be taken later without moving what follows them.
    Schema finish(Index placeCount = 0) &&;

private:
    void declareTypes();
    void readEnumValues(Fields& fields, std::string_view key, Enum& target);
    void readEnumData();
    /// What a list of variables declares.
    enum class Declares : std::uint8_t { Variables, Fields, EnumFields, Params, Properties };
    Type readType(Fields& fields, std::string_view key);
    void readKeys(Fields& fields, Variable& variable, Declares declares);
    std::optional<Variable> readVariable(Fields& fields, Declares declares);
    void readInto(Table<Variable>& table, Fields& owner, std::string_view key, Declares declares);
    void declareForGame();
    void declareTexts();
    void checkTexts();
    void addMovedPaths();
    void readVariables();
    void declareFormulas();
    void declarePools();
    Index addPath(PathOutline path);
    void addPaths(const Json& node, Index path);
    void checkFormula(Index formula, int depth);
    /// Gives the unchecked formulas that it met.
    std::vector<Index> tryFormula(Index formula, int depth);
    void checkPools();

    Report& report_;
    Fields head_;
    Schema schema_;
    double startYear_ = 1;
    // Objects that are read in more than one stage, in the order of their tables.
    std::vector<Fields> enums_;
    std::vector<Fields> kinds_;
    std::vector<Fields> formulas_;
    std::vector<Fields> pools_;
    std::vector<Fields> texts_;
    std::vector<std::pair<std::string, Index>> formerPaths_;
};

} // namespace befall
