// Gives two players their sides, and then passes on what they say. It knows nothing of the rules.
//   relay [PORT]
#include "../loopback.h"

#include <array>
#include <cstdio>
#include <iostream>
#include <poll.h>

int main(int argc, char** argv) {
    sockaddr_in address = loopback(argc > 1 ? argv[1] : "0");
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, general(address), size) != 0 || listen(listener, 2) != 0 ||
        getsockname(listener, general(address), &size) != 0) {
        std::perror("relay");
        return 1;
    }
    std::cout << "Waiting on port " << ntohs(address.sin_port) << '\n' << std::flush;
    std::array<pollfd, 2> players{};
    for (std::size_t i = 0; i < players.size(); ++i) {
        players[i] = {accept(listener, nullptr, nullptr), POLLIN, 0};
        if (players[i].fd < 0 || !sendAll(players[i].fd, i == 0 ? "amber\n" : "violet\n")) return 1;
    }
    std::array<char, 4096> bytes{};
    // A player who has left may have said something last, so the relay stays until both have.
    for (int present = 2; present > 0 && poll(players.data(), players.size(), -1) > 0;) {
        for (std::size_t i = 0; i < players.size(); ++i) {
            if (players[i].revents == 0) continue;
            const int other = players[1 - i].fd;
            if (const ssize_t count = read(players[i].fd, bytes.data(), bytes.size()); count > 0) {
                sendAll(other, {bytes.data(), static_cast<std::size_t>(count)});
                continue;
            }
            shutdown(other, SHUT_WR);
            players[i].fd = -1;
            --present;
        }
    }
}
