#pragma once

#include "tests/support/support.h"

namespace befall::test {

/// So many values in the enum `long`, variables in a scenario's form, and choices of the event `menu`.
inline Project longForms(int values, int variables, int choices) {
    Project project =
        projectOf(R"({"enums": [{"id": "long"}], "pools": [{"id": "main"}]})",
                  {R"({"id": "menu", "pool": "main", "title": "Menu", "text": "Pick."})"}, R"({"id": "start"})");
    Json head = project.json(headFile);
    Json event = project.json("events/menu.json");
    const auto named = [](const char* prefix, int i) {
        return Json{{"id", prefix + std::to_string(i)}, {"label", "Number " + std::to_string(i)}};
    };
    for (int i = 0; i < values; ++i) head["enums"][0]["values"].push_back(named("v", i));
    for (int i = 0; i < variables; ++i) head["variables"].push_back(named("x", i));
    for (int i = 0; i < choices; ++i) event["choices"].emplace_back(named("c", i))["effects"] = {"x0 += 1"};
    project.put(headFile, head);
    project.put("events/menu.json", event);
    return project;
}

} // namespace befall::test
