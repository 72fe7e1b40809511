#pragma once

#include "net/transport/Allowance.h"
#include "net/transport/Relay.h"
#include "net/transport/Transport.h"
#include "net/wire/News.h"

#include <deque>
#include <future>
#include <map>

namespace kiln::net {

/// A guest's line to its host: it finds the host, is let in, and puts the news in order.
class Uplink {
public:
    /// With `conditions`, it goes through a Relay.
    Uplink(Address host, Hello hello, std::string password, std::optional<Conditions> conditions);

    /// Once a tick. Gives the reason if the line is no more.
    std::optional<Farewell> receive();
    /// What that has brought, for the caller to take from.
    std::deque<News>& news() { return m_news; }
    std::vector<Poses>& poses() { return m_poses; }

    /// 0 until it has been let in.
    int player() const { return m_player; }
    std::uint64_t batchesHeard() const { return m_batches; }

    void send(Packet packet, Transport::Delivery delivery);
    void flush() { m_transport->flush(); }
    void setConditions(Conditions conditions);

    const Transport* transport() const { return m_transport.get(); }
    int ping() const { return m_transport ? m_transport->ping(m_peer) : 0; }

private:
    std::optional<Farewell> call();
    std::optional<Farewell> hear(const Transport::Event& event);
    bool file(const Batch& batch);

    Address m_host;
    Hello m_hello;
    std::string m_password;
    std::optional<Conditions> m_conditions;
    std::future<Result<Endpoint>> m_finding;
    std::unique_ptr<Relay> m_relay;
    std::unique_ptr<Transport> m_transport;
    Transport::Peer m_peer = 0;
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();

    int m_player = 0;
    std::uint64_t m_batches = 0;
    std::map<std::uint64_t, News> m_early;
    std::deque<News> m_news;
    std::vector<Poses> m_poses;
};

} // namespace kiln::net
