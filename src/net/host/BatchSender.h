#pragma once

#include "net/transport/Transport.h"
#include "net/wire/Packets.h"

#include <deque>

namespace kiln::net {

/// Sends one guest its news, in order. ENet takes a round trip and more to make up for a lost packet, and holds all
/// later ones back meanwhile, so small batches also go loosely until the guest has them.
class BatchSender {
public:
    BatchSender(Transport& transport, Transport::Peer peer) : m_transport(&transport), m_peer(peer) {}

    void send(std::string news)
    {
        std::string bytes = encode(Batch{++m_number, std::move(news)});
        m_transport->send(m_peer, bytes, Transport::Delivery::Reliable);
        if (bytes.size() <= repeatedBytes)
            m_recent.push_back({m_number, std::move(bytes)});
        if (m_recent.size() > 64)
            m_recent.pop_front();
    }

    /// The guest has all up to `number`.
    void hear(std::uint64_t number)
    {
        std::erase_if(m_recent, [number](const Recent& each) { return each.number <= number; });
    }

    /// Once a snapshot. On a quick link nothing is ever repeated.
    void repeat()
    {
        std::size_t spent = 0;
        for (Recent& each : m_recent) {
            if (!std::exchange(each.hasWaited, true))
                continue;
            spent += each.bytes.size();
            if (spent <= repeatedBytes)
                m_transport->send(m_peer, each.bytes, Transport::Delivery::Loose);
        }
    }

private:
    static constexpr std::size_t repeatedBytes = 400;

    struct Recent {
        std::uint64_t number = 0;
        std::string bytes;
        bool hasWaited = false;
    };

    Transport* m_transport;
    Transport::Peer m_peer;
    std::uint64_t m_number = 0;
    std::deque<Recent> m_recent;
};

} // namespace kiln::net
