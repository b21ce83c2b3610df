// What the example games in C++ share.
#pragma once

#include <befall.hpp>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

[[noreturn]] inline void quit(const std::string& why) {
    std::cerr << why << '\n';
    std::exit(1);
}

inline void must(const befall::Status& status) {
    if (!status) quit(status.error().message + " [" + status.error().code + "]");
}

template <class Value> Value must(befall::Result<Value> result) {
    must(static_cast<const befall::Status&>(result));
    return *std::move(result);
}

inline befall::Pack loadPack(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) quit("Cannot read " + path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return must(befall::Pack::load(bytes.str()));
}

/// Prints what has happened. An event that asks something is shown with its choices instead.
inline void tell(befall::World& world, const std::string& language = {}) {
    const befall::Data offers = must(world.offers());
    const befall::Data news = must(world.drain(language));
    for (const befall::Data entry : news["log"]) {
        bool isShown = !entry["hidden"].flag() && !entry["text"].text().empty();
        for (const befall::Data offer : offers) isShown = isShown && offer["path"].text() != entry["path"].text();
        if (isShown) std::cout << "  " << entry["text"].text() << '\n';
    }
    for (const befall::Data fault : news["faults"])
        std::cerr << fault["path"].text() << ": " << fault["message"].text() << '\n';
}

/// Prints an offer, and gives its available choices as they are numbered. `prices` are by the choices' ids.
inline befall::Ids show(const befall::Data& offer, std::map<std::string, std::string> prices = {}) {
    std::cout << "\n  " << offer["title"].text() << ": " << offer["text"].text() << '\n';
    befall::Ids open;
    for (const befall::Data choice : offer["choices"]) {
        const bool isAvailable = choice["available"].flag();
        if (isAvailable) open.push_back(choice["id"].text());
        const std::string reason = choice["reason"].text();
        std::cout << "    " << (isAvailable ? std::to_string(open.size()) + ". " : "-  ") << choice["label"].text()
                  << prices[choice["id"].text()] << (reason.empty() ? "" : " (" + reason + ")") << '\n';
    }
    return open;
}

/// The option whose number the player types; empty for anything else.
inline std::string ask(const befall::Ids& options) {
    std::cout << "  > " << std::flush;
    std::string line;
    std::getline(std::cin, line);
    const std::size_t number = std::strtoul(line.c_str(), nullptr, 10);
    return number >= 1 && number <= options.size() ? options[number - 1] : "";
}

/// The oldest open offer after the one with this id. An answer may open or close others, so ask anew each time.
inline std::optional<befall::Data> offerAfter(const befall::World& world, uint64_t id,
                                              const std::string& language = {}) {
    for (befall::Data offer : must(world.offers(language)))
        if (befall::World::idOf(offer) > id) return offer;
    return std::nullopt;
}
