#pragma once

#include "net/transport/Transport.h"
#include "net/wire/Packets.h"

#include <chrono>
#include <map>

namespace kiln::net {

/// Decides who may join.
class Gate {
public:
    Gate(Edition edition, std::string password) : m_edition(std::move(edition)), m_password(std::move(password)) {}

    const Edition& edition() const { return m_edition; }
    bool isLocked() const { return !m_password.empty(); }

    /// What to answer a new connection with: a Challenge or a Farewell.
    Packet greet(const Transport::Event& connected);
    bool isWaiting(Transport::Peer peer) const { return m_waiting.contains(peer); }
    /// The reason for refusing it, or nothing. It waits no longer either way.
    std::string judge(Transport::Peer peer, const Hello& hello);
    void forget(Transport::Peer peer) { m_waiting.erase(peer); }
    /// Those that have not said hello in good time. They wait no longer.
    std::vector<Transport::Peer> takeOverdue();

private:
    using Time = std::chrono::steady_clock::time_point;

    struct Waiting {
        std::uint32_t machine = 0;
        std::string nonce;
        Time since;
    };

    Edition m_edition;
    std::string m_password;
    std::map<Transport::Peer, Waiting> m_waiting;
    std::multimap<std::uint32_t, Time> m_wrongGuesses; ///< Of the last minute, by machine.
};

} // namespace kiln::net
