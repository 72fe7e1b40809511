#pragma once

#include "net/transport/Socket.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace kiln::net {

/// What a bad network does to each datagram, each way.
struct Conditions {
    int delay = 0;  ///< In milliseconds.
    int jitter = 0; ///< The most by which one is sooner or later, so that it may overtake others.
    double loss = 0.0;
};

/// Stands between guests on this machine and a host, and is as bad as it is told to be.
class Relay {
public:
    Relay(Endpoint host, Conditions conditions, std::uint32_t seed = 1);
    ~Relay();

    /// What guests are to join. It is on the loopback interface.
    Endpoint entrance() const { return m_entrance.local(); }
    void setConditions(Conditions conditions);

private:
    void run(Endpoint host, std::uint32_t seed);

    Socket m_entrance{Endpoint::loopback()};
    std::mutex m_mutex;
    Conditions m_conditions;
    std::atomic<bool> m_isOver = false;
    std::thread m_thread;
};

} // namespace kiln::net
