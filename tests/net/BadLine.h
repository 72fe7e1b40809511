#pragma once

#include "net/transport/Socket.h"

#include <map>
#include <random>

namespace kiln::test {

/// Carries one guest's datagrams to a host and back, about 150 ms late, out of order, and all but a tenth of them.
/// Unlike net::Relay it counts in ticks, so the line is no worse when the test's process is held up.
class BadLine {
public:
    explicit BadLine(net::Endpoint host) : m_host(host) {}

    std::string address() const { return m_socket.local().address().text(); }

    void tick()
    {
        ++m_now;
        while (std::optional<net::Socket::Datagram> datagram = m_socket.receive()) {
            const bool isOutward = datagram->from != m_host;
            m_guest = isOutward ? datagram->from : m_guest;
            const int due = m_now + std::uniform_int_distribution(7, 11)(m_random);
            if (!std::bernoulli_distribution(0.1)(m_random))
                m_held.emplace(due, Held{isOutward ? m_host : m_guest, std::move(datagram->bytes)});
        }
        for (; !m_held.empty() && m_held.begin()->first <= m_now; m_held.erase(m_held.begin()))
            m_socket.send(m_held.begin()->second.to, m_held.begin()->second.bytes);
    }

private:
    struct Held {
        net::Endpoint to;
        std::string bytes;
    };

    net::Socket m_socket{net::Endpoint::loopback()};
    net::Endpoint m_host;
    net::Endpoint m_guest;
    std::multimap<int, Held> m_held; ///< By the tick at which they go on.
    std::mt19937 m_random{1};
    int m_now = 0;
};

} // namespace kiln::test
