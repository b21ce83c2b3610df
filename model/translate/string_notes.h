#pragma once

#include "model/translate/argument_names.h"

namespace befall {

/// Who has each translated name in the first scenario.
class NameBearers {
public:
    explicit NameBearers(const Rules& rules);

    /// What is known of the first with this name, such as "sex: female, title: queen"; else empty.
    [[nodiscard]] std::string describe(const std::string& name) const;

private:
    const Schema& schema_;
    std::unordered_map<std::string_view, const Scenario::Entity*> byName_;
};

/// The context of each string, for a translator who works in another tool: what it is, where it is shown, what its
/// arguments are, under which conditions it appears and to what effect.
class StringNotes {
public:
    StringNotes(const Project& project, const Compiled& compiled, const ArgumentNames& names);

    [[nodiscard]] std::string of(const StringRef& string) const;

private:
    /// The first few strings that show some terms, and how many do.
    struct Showings {
        std::vector<std::string> first;
        std::size_t count = 0;
    };

    [[nodiscard]] std::vector<std::string> placeOf(const StringRef& string) const;
    [[nodiscard]] std::string whereShown(const SourceText& label) const;
    [[nodiscard]] std::string describe(const ArgumentNames::Argument& argument) const;
    [[nodiscard]] std::vector<std::string> waysToAgree(const StringRef& string) const;

    const Project& project_;
    const Compiled& compiled_;
    const ArgumentNames& names_;
    NameBearers bearers_;
    std::map<std::string, Showings> showings_; ///< by how the terms' keys begin
    std::map<const Variable*, Value> samples_; ///< from the first scenario
    std::vector<Local> worldsPeople_;          ///< the variables that hold an entity
};

} // namespace befall
