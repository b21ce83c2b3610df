// The sample city as a terminal game. The game runs the economy, and Befall everything that befalls the city.
//   city sloboda.pack [SEED [LANGUAGE]]
#include "../common.h"

namespace {

constexpr int lastTurn = 40;

void runEconomy(befall::World& city) {
    const auto count = [&](const char* variable) { return must(city.number(variable)); };
    const auto add = [&](const char* variable, double more) { must(city.setNumber(variable, count(variable) + more)); };
    const double citizens = count("props.citizens");
    const std::string season = must(city.get("season")).text();
    double food = count("stock.food") - ((citizens + count("props.cossacks")) / 2);
    if (season == "autumn") food += (25 * count("buildings.fields")) + citizens;
    const int births = season == "spring" ? 2 : 0;
    must(city.setNumber("stock.food", food));
    add("stock.wood", 4 + (citizens / 10));
    add("stock.stone", 3);
    add("stock.money", citizens / 8);
    must(city.setNumber("props.citizens", food < 0 ? citizens * 0.9 : citizens + births));
}

befall::Data withId(const befall::Data& list, const std::string& id) {
    for (befall::Data item : list)
        if (item["id"].text() == id) return item;
    return befall::Data();
}

std::map<std::string, std::string> pricesOf(const befall::World& city, const befall::Data& offer,
                                            const befall::Data& labels) {
    std::map<std::string, std::string> prices;
    for (const befall::Data choice : offer["choices"]) {
        const befall::Data cost = must(city.preview(befall::World::idOf(offer), choice["id"].text()))["cost"];
        for (std::size_t i = 0; i < cost.size(); ++i)
            prices[choice["id"].text()] +=
                " [" + withId(labels["variables"], cost.key(i))["label"].text() + ' ' + cost[cost.key(i)].json() + ']';
    }
    return prices;
}

void answerOffers(befall::World& city, const befall::Data& labels, const std::string& language) {
    uint64_t last = 0;
    while (const auto offer = offerAfter(city, last, language)) {
        last = befall::World::idOf(*offer);
        const std::string choice = ask(show(*offer, pricesOf(city, *offer, labels)));
        if (!choice.empty()) must(city.answer(last, choice));
        tell(city, language);
    }
    if (!city.hasEnded()) must(city.autoAnswer("ignore", true));
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) quit("usage: city PACK [SEED [LANGUAGE]]");
    const std::string language = argc > 3 ? argv[3] : "";
    const befall::Pack pack = loadPack(argv[1]);
    const befall::Data labels = must(pack.describe(language));
    befall::World city = must(pack.start(argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1));
    for (int turn = 0; turn < lastTurn && !city.hasEnded(); ++turn) {
        must(city.step());
        const befall::Data season =
            withId(withId(labels["enums"], "season")["values"], must(city.get("season")).text());
        std::cout << '\n' << season["label"].text() << ' ' << must(city.number("year")) << '\n';
        tell(city, language);
        answerOffers(city, labels, language);
        if (!city.hasEnded()) runEconomy(city);
        for (const char* id :
             {"stock.food", "stock.wood", "stock.money", "props.citizens", "props.cossacks", "props.glory"})
            std::cout << "  " << withId(labels["variables"], id)["label"].text() << ' ' << must(city.number(id));
        std::cout << '\n';
    }
    std::cout << "\nThe chronicle closes with " << must(city.number("props.glory")) << " glory.\n";
}
