// One of the two players of Roulette. Each plays the whole game, and they tell each other only these lines:
//   seed N      answer OFFER CHOICE TARGET...      done      hash N
//   roulette roulette.pack PORT [SEED] [--bot]
#include "../../common.h"
#include "../loopback.h"

#include <cctype>
#include <iterator>
#include <map>
#include <random>

namespace {

class Wire {
public:
    explicit Wire(const char* port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
        sockaddr_in address = loopback(port);
        if (socket_ < 0 || connect(socket_, general(address), sizeof address) != 0)
            quit("No relay waits on that port.");
    }
    void say(const std::string& line) const {
        if (!sendAll(socket_, line + '\n')) quit("The other player has left.");
    }
    [[nodiscard]] std::string hear() const {
        std::string line;
        for (char letter = 0; read(socket_, &letter, 1) == 1; line += letter)
            if (letter == '\n') return line;
        quit("The other player has left.");
    }

private:
    int socket_;
};

std::string placeOf(const befall::Data& entity) {
    return "column " + entity["values"]["x"].json() + ", row " + entity["values"]["y"].json();
}

/// Amber's units are capitals.
void drawBoard(const befall::World& world) {
    std::map<double, std::map<double, char>> rows;
    for (const befall::Data entity : must(world.read())["entities"]) {
        const befall::Data values = entity["values"];
        char& square = rows[values["y"].number()][values["x"].number()];
        if (const char initial = values["class"].text()[0]; initial != 0)
            square = values["side"].text() == "amber" ? static_cast<char>(std::toupper(initial)) : initial;
        else if (square == 0)
            square = std::map<std::string, char>{{"sea", '~'}, {"land", '.'}, {"base", '#'}}[values["terrain"].text()];
    }
    for (const auto& [y, row] : rows) {
        std::cout << "  " << y << ' ';
        for (const auto& square : row) std::cout << ' ' << square.second;
        std::cout << '\n';
    }
}

/// The other player's lines go through the same rules as our own, so a move that breaks them is refused.
void applyAnswer(befall::World& world, const std::string& line) {
    std::istringstream words(line);
    std::string verb;
    std::string choice;
    uint64_t offer = 0;
    if (!(words >> verb >> offer >> choice) || verb != "answer") quit("The other player is not making sense.");
    must(world.answer(offer, choice, befall::Ids(std::istream_iterator<std::string>(words), {})));
    tell(world);
}

void playOwnTurn(befall::World& world, const Wire& wire, bool isBot) {
    // The bot's dice are its own: only its answers may reach the world.
    std::random_device dice;
    const auto pick = [&](const befall::Ids& options) {
        return isBot && !options.empty() ? options[dice() % options.size()] : ask(options);
    };
    uint64_t last = 0;
    while (const auto offer = offerAfter(world, last)) {
        last = befall::World::idOf(*offer);
        drawBoard(world);
        const std::string choice = pick(show(*offer));
        if (choice.empty()) continue;
        std::string line = "answer " + std::to_string(last) + ' ' + choice;
        for (befall::Ids picked;; line += ' ' + picked.back()) {
            befall::Ids options;
            for (const befall::Data id : must(world.targets(last, choice, picked))) {
                options.push_back(id.text());
                const befall::Data entity = must(world.readEntity(id.text()));
                std::cout << "    " << options.size() << ". " << entity["kind"].text() << " at " << placeOf(entity)
                          << '\n';
            }
            if (options.empty()) break;
            const std::string target = pick(options);
            picked.push_back(target.empty() ? options.front() : target);
        }
        applyAnswer(world, line);
        wire.say(line);
    }
    wire.say("done");
}

void compareHashes(const befall::World& world, const Wire& wire) {
    const std::string own = "hash " + std::to_string(must(world.hash()));
    wire.say(own);
    if (wire.hear() != own)
        quit("The two games differ in turn " + must(world.get("turn")).json() + ". Are the packs the same?");
}

} // namespace

int main(int argc, char** argv) {
    const bool isBot = std::string(argv[argc - 1]) == "--bot";
    if (isBot) --argc;
    if (argc < 3) quit("usage: roulette PACK PORT [SEED] [--bot]");
    const befall::Pack pack = loadPack(argv[1]);
    const Wire wire(argv[2]);
    const std::string side = wire.hear();
    std::string seed = "seed " + (argc > 3 ? argv[3] : std::to_string(std::random_device()()));
    if (side == "amber")
        wire.say(seed);
    else
        seed = wire.hear();
    std::cout << "You are " << side << ", with " << seed << ".\n";
    befall::World world = must(pack.start(std::strtoull(seed.substr(seed.find(' ') + 1).c_str(), nullptr, 10)));
    while (!world.hasEnded()) {
        must(world.step());
        compareHashes(world, wire); // before each may wait for the other
        const std::string active = must(world.get("active")).text();
        std::cout << "\nTurn " << must(world.number("turn")) << ", " << active << '\n';
        tell(world);
        if (active == side)
            playOwnTurn(world, wire, isBot);
        else
            for (std::string line = wire.hear(); line != "done"; line = wire.hear()) applyAnswer(world, line);
    }
    compareHashes(world, wire);
    std::cout << "\nThe winner is " << must(world.get("winner")).text() << ". Both games agree: " << must(world.hash())
              << '\n';
}
