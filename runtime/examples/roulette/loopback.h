// Sockets that never leave this machine.
#pragma once

#include <arpa/inet.h>
#include <cstdlib>
#include <string_view>
#include <sys/socket.h>
#include <unistd.h>

inline sockaddr_in loopback(const char* port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(static_cast<uint16_t>(std::strtoul(port, nullptr, 10)));
    return address;
}

inline sockaddr* general(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

inline bool sendAll(int socket, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent <= 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
    return true;
}
