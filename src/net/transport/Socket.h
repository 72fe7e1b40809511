#pragma once

#include "core/base/Address.h"

#include <compare>

namespace kiln::net {

/// An IPv4 address, in the network's byte order, and a port.
struct Endpoint {
    std::uint32_t machine = 0;
    std::uint16_t port = 0;

    /// Looking a name up may take seconds. An empty one stands for all of this machine's addresses.
    static Result<Endpoint> find(const Address& address);
    static Endpoint loopback(std::uint16_t port = 0);

    bool isLoopback() const;
    Address address() const;

    auto operator<=>(const Endpoint&) const = default;
};

/// Plain UDP that never blocks.
class Socket {
public:
    struct Datagram {
        Endpoint from;
        std::string bytes;
    };

    /// With a `local` port of 0 it takes any. One that could not be opened sends and receives nothing.
    explicit Socket(Endpoint local);
    ~Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    Endpoint local() const;
    void send(Endpoint to, std::string_view bytes) const;
    std::optional<Datagram> receive() const;

private:
    std::intptr_t m_handle;
};

/// ENet needs this before its first use.
void startSockets();

} // namespace kiln::net
