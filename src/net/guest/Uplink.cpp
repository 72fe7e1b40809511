#include "net/guest/Uplink.h"

#include "core/base/Text.h"
#include "net/share/Digest.h"

#include <random>

namespace kiln::net {

Uplink::Uplink(Address host, Hello hello, std::string password, std::optional<Conditions> conditions)
    : m_host(std::move(host))
    , m_hello(std::move(hello))
    , m_password(std::move(password))
    , m_conditions(conditions)
    , m_finding(std::async(std::launch::async, Endpoint::find, m_host))
{}

std::optional<Farewell> Uplink::receive()
{
    if (!m_transport)
        return call();
    for (const Transport::Event& event : m_transport->receive()) {
        if (std::optional<Farewell> end = hear(event))
            return end;
    }
    if (m_batches == 0 && std::chrono::steady_clock::now() > m_began + std::chrono::seconds(60))
        return Farewell{"the host has not sent the game within a minute"};
    return std::nullopt;
}

std::optional<Farewell> Uplink::call()
{
    if (m_finding.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
        return std::nullopt;
    const Result<Endpoint> host = m_finding.get();
    if (host && m_conditions)
        m_relay = std::make_unique<Relay>(*host, *m_conditions, std::random_device()());
    Result<std::unique_ptr<Transport>> transport =
        host ? Transport::connect(m_relay ? m_relay->entrance() : *host, protocol) : host.error();
    if (!transport)
        return Farewell{transport.error().message};
    m_transport = std::move(*transport);
    return std::nullopt;
}

std::optional<Farewell> Uplink::hear(const Transport::Event& event)
{
    switch (event.kind) {
    case Transport::Event::Kind::Connected: m_peer = event.peer; return std::nullopt;
    case Transport::Event::Kind::Flooded: return Farewell{"this machine has fallen too far behind the host"};
    case Transport::Event::Kind::Gone:
        return m_peer == 0 ? Farewell{concat("no game answers at ", m_host.text())}
                           : Farewell{"the connection to the host is lost", m_player == 0};
    case Transport::Event::Kind::Packet: break;
    }

    std::optional<Packet> packet = decodePacket(event.bytes);
    Packet* heard = packet ? &*packet : nullptr;
    if (const auto* farewell = std::get_if<Farewell>(heard)) {
        Farewell shown = *farewell;
        std::erase_if(shown.reason, [](char each) { return static_cast<unsigned char>(each) < ' '; });
        return shown;
    }
    if (const auto* challenge = std::get_if<Challenge>(heard)) {
        m_hello.proof = proofOf(m_password, challenge->nonce);
        send(m_hello, Transport::Delivery::Reliable);
        flush();
    } else if (const auto* admission = std::get_if<Admission>(heard); admission && m_player == 0) {
        m_player = admission->player;
    } else if (auto* poses = std::get_if<Poses>(heard)) {
        m_poses.push_back(std::move(*poses));
    } else if (const auto* batch = std::get_if<Batch>(heard); !batch || !file(*batch)) {
        return Farewell{"the host has sent a malformed packet"};
    }
    return std::nullopt;
}

bool Uplink::file(const Batch& batch)
{
    constexpr std::uint64_t furthestAhead = 1024;
    if (batch.number <= m_batches || batch.number > m_batches + furthestAhead || m_early.contains(batch.number))
        return true;
    std::optional<News> news = decodeNews(batch.news);
    if (!news)
        return false;
    m_early.emplace(batch.number, std::move(*news));
    while (auto next = m_early.extract(m_batches + 1)) {
        m_news.push_back(std::move(next.mapped()));
        ++m_batches;
    }
    return true;
}

void Uplink::send(Packet packet, Transport::Delivery delivery)
{
    m_transport->send(m_peer, encode(std::move(packet)), delivery);
}

void Uplink::setConditions(Conditions conditions)
{
    m_conditions = conditions;
    if (m_relay)
        m_relay->setConditions(conditions);
}

} // namespace kiln::net
