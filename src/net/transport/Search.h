#pragma once

#include "net/transport/Socket.h"
#include "net/wire/Packets.h"

#include <chrono>
#include <map>

namespace kiln::net {

/// Looks for hosts on the local network, for as long as it lasts. They answer on the port that they host on.
class Search {
public:
    struct Found {
        Advert advert;
        std::chrono::steady_clock::time_point heard;
    };

    static const std::string& question();

    /// Asks this machine, and unless `staysHere` the whole local network.
    Search(std::uint16_t port, bool staysHere);

    /// Asks again now and then, takes the answers, and forgets those who have fallen silent. It never blocks.
    const std::map<Endpoint, Found>& update();

private:
    Socket m_socket;
    std::vector<Endpoint> m_asked;
    std::optional<std::chrono::steady_clock::time_point> m_lastAsked;
    std::map<Endpoint, Found> m_found;
};

} // namespace kiln::net
