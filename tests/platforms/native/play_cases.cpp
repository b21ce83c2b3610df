// play_cases PLAYTHROUGHS: for same_play.py, through the shared library.
#include <befall.hpp>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

namespace {

void play(const nlohmann::json& one) {
    const auto text = [&](const char* key) { return one[key].is_null() ? "" : one[key].get<std::string>(); };
    befall::World world =
        *befall::Pack::load(text("pack"))->start(std::stoull(text("seed")), text("scenario"), one["values"].dump());
    const auto step = [&] {
        for (int round = 0; world.step().error().code == "held-up"; ++round) {
            if (round == 100) return false;
            (void)world.autoAnswer(text("player"), true);
        }
        return true;
    };
    for (int turn = 0; turn <= one["turns"] && (turn == 0 || step()); ++turn) (void)world.autoAnswer(text("player"));
    std::cout << R"(played {"hash": ")" << *world.hash() << R"(", "log": )"
              << (*world.drain(text("language")))["log"].json() << "}\n";
}

} // namespace

int main(int count, char** arguments) {
    try {
        for (const nlohmann::json& one : nlohmann::json::parse(std::ifstream(arguments[count - 1], std::ios::binary)))
            play(one);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
