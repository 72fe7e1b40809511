#include "net/transport/Search.h"

namespace kiln::net {

/// No ENet datagram of Kiln's starts so. It is longer than any Advert.
const std::string& Search::question()
{
    static const std::string text = std::string("\xff\xffWho hosts a Kiln game?").append(700, ' ');
    return text;
}

Search::Search(std::uint16_t port, bool staysHere)
    : m_socket(staysHere ? Endpoint::loopback() : Endpoint())
    , m_asked{Endpoint::loopback(port)}
{
    if (!staysHere)
        m_asked.push_back({UINT32_MAX, port});
}

const std::map<Endpoint, Search::Found>& Search::update()
{
    using namespace std::chrono_literals;
    constexpr std::size_t mostFound = 100;
    const auto now = std::chrono::steady_clock::now();
    if (!m_lastAsked || now > *m_lastAsked + 1s) {
        m_lastAsked = now;
        for (const Endpoint each : m_asked)
            m_socket.send(each, question());
    }
    for (std::size_t count = 0; count < mostFound; ++count) {
        const std::optional<Socket::Datagram> answer = m_socket.receive();
        if (!answer)
            break;
        const std::optional<Packet> packet = decodePacket(answer->bytes);
        const Advert* advert = packet ? std::get_if<Advert>(&*packet) : nullptr;
        if (advert && (m_found.size() < mostFound || m_found.contains(answer->from)))
            m_found[answer->from] = {*advert, now};
    }
    std::erase_if(m_found, [now](const auto& each) { return now > each.second.heard + 3500ms; });
    return m_found;
}

} // namespace kiln::net
