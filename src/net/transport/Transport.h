#pragma once

#include "net/transport/Socket.h"

#include <memory>
#include <vector>

namespace kiln::net {

/// Connections over ENet. A thread of its own keeps them alive while the game loads or is paused.
class Transport {
public:
    /// Never given twice.
    using Peer = std::uint64_t;
    enum class Delivery { Reliable, Loose };

    struct Event {
        enum class Kind {
            Connected,
            Packet,
            Flooded, ///< Nothing more is taken from it. It waits for drop().
            Gone,
        };

        Kind kind = Kind::Packet;
        Peer peer = 0;
        std::string bytes;          ///< Of a Packet.
        std::uint32_t protocol = 0; ///< With Connected: what a guest says that it speaks.
        Endpoint from;
    };

    /// Holds guests to their Limits.
    static Result<std::unique_ptr<Transport>> listen(Endpoint local, std::size_t mostPeers);
    /// It goes on trying for ten seconds, and then gives Gone.
    static Result<std::unique_ptr<Transport>> connect(Endpoint host, std::uint32_t protocol);

    struct State;
    explicit Transport(std::unique_ptr<State> state);
    /// Waits up to a second for what has been sent reliably to arrive.
    ~Transport();

    Endpoint local() const;

    /// Call it once a tick.
    std::vector<Event> receive();
    /// It leaves at the next flush().
    void send(Peer peer, std::string_view bytes, Delivery delivery);
    void flush();
    /// After what has been sent to it. It has no more events.
    void drop(Peer peer);

    /// What a Search is answered with.
    void advertise(std::string_view bytes);

    /// With the headers of ENet, UDP and IP.
    std::uint64_t bytesSent() const;
    std::uint64_t bytesReceived() const;
    /// There and back, in milliseconds.
    int ping(Peer peer) const;

private:
    std::unique_ptr<State> m_state;
};

} // namespace kiln::net
