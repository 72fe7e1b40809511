#include "net/transport/Relay.h"

#include <map>
#include <random>

namespace kiln::net {

Relay::Relay(Endpoint host, Conditions conditions, std::uint32_t seed)
    : m_conditions(conditions)
    , m_thread(&Relay::run, this, host, seed)
{}

Relay::~Relay()
{
    m_isOver = true;
    m_thread.join();
}

void Relay::setConditions(Conditions conditions)
{
    const std::scoped_lock lock(m_mutex);
    m_conditions = conditions;
}

void Relay::run(Endpoint host, std::uint32_t seed)
{
    struct Held {
        const Socket* through;
        Endpoint to;
        std::string bytes;
    };
    std::map<Endpoint, Socket> exits; // One for each guest, so that the host can tell them apart.
    std::multimap<std::chrono::steady_clock::time_point, Held> held;
    std::mt19937 random(seed);

    const auto hold = [&](Held datagram) {
        const std::scoped_lock lock(m_mutex);
        const auto [delay, jitter, loss] = m_conditions;
        const std::chrono::milliseconds wait(delay + std::uniform_int_distribution(-jitter, jitter)(random));
        if (!std::bernoulli_distribution(loss)(random))
            held.emplace(std::chrono::steady_clock::now() + wait, std::move(datagram));
    };
    while (!m_isOver) {
        while (std::optional<Socket::Datagram> outward = m_entrance.receive()) {
            const Endpoint local = host.isLoopback() ? Endpoint::loopback() : Endpoint();
            hold({&exits.try_emplace(outward->from, local).first->second, host, std::move(outward->bytes)});
        }
        for (const auto& [guest, exit] : exits) {
            while (std::optional<Socket::Datagram> inward = exit.receive())
                hold({&m_entrance, guest, std::move(inward->bytes)});
        }
        for (; !held.empty() && held.begin()->first <= std::chrono::steady_clock::now(); held.erase(held.begin())) {
            const Held& due = held.begin()->second;
            due.through->send(due.to, due.bytes);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace kiln::net
