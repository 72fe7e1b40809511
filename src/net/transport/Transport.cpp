#include "net/transport/Transport.h"

#include "core/base/Text.h"
#include "core/world/Tick.h"
#include "net/transport/Allowance.h"
#include "net/transport/Search.h"

#include <enet/enet.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace kiln::net {

using namespace std::chrono_literals;

struct Transport::State {
    using Clock = std::chrono::steady_clock;

    struct Link {
        Peer id = 0; ///< 0 while it is free, and once it has been dropped.
        bool isFlooding = false;
        Clock::time_point heard = Clock::now();
        Clock::time_point dropped;
        std::size_t backlog = 0;
        Allowance packets{guestPacketsPerSecond};
        Allowance bytes{guestBytesPerSecond};
    };

    static constexpr std::size_t channelCount = 2;
    static constexpr std::uint64_t udpAndIpHeaders = 28;
    static constexpr auto longestSilence = 8s;
    static inline thread_local State* serving = nullptr; ///< ENet's callback has no other way to find it.

    State(ENetHost* made, bool listens) : host(made), listens(listens), links(made->peerCount)
    {
        host->maximumPacketSize = listens ? largestGuestPacket : largestHostPacket;
        host->maximumWaitingData = listens ? 32 * largestGuestPacket : largestBacklog;
        host->intercept = [](ENetHost*, ENetEvent*) { return serving && serving->intercept() ? 1 : 0; };
    }

    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { enet_host_destroy(host); }

    Link& linkOf(const ENetPeer* peer) { return links[peer - host->peers]; }

    ENetPeer* find(Peer id) const
    {
        const auto link = std::ranges::find(links, id, &Link::id);
        return id == 0 || link == links.end() ? nullptr : &host->peers[link - links.begin()];
    }

    /// Sees each datagram before ENet does, and returns whether it has taken it.
    bool intercept()
    {
        for (ENetPeer& peer : std::span(host->peers, host->peerCount)) {
            if (peer.address.host == host->receivedAddress.host && peer.address.port == host->receivedAddress.port)
                linkOf(&peer).heard = Clock::now();
        }
        return answerSearch();
    }

    /// The question is as long as any answer, so nobody gains by asking in another's name.
    bool answerSearch()
    {
        if (std::string_view(reinterpret_cast<char*>(host->receivedData), host->receivedDataLength)
            != Search::question())
            return false;
        if (!advert.empty() && answers.take()) {
            ENetBuffer buffer{};
            buffer.data = advert.data();
            buffer.dataLength = advert.size();
            enet_socket_send(host->socket, &host->receivedAddress, &buffer, 1);
        }
        return true;
    }

    void pump()
    {
        constexpr int mostEvents = 10'000; // So that no flood can keep a tick waiting.
        serving = this;
        ENetEvent event{};
        for (int round = 0; round < mostEvents; ++round) {
            const int status = enet_host_service(host, &event, 0);
            if (status == 0 || (status < 0 && round > 100)) // One datagram that is too long is an error too.
                break;
            if (status > 0)
                take(event);
        }
        serving = nullptr;
        for (ENetPeer& peer : std::span(host->peers, host->peerCount)) {
            const Link& link = linkOf(&peer);
            if (link.dropped != Clock::time_point() && Clock::now() > link.dropped + 2s) {
                enet_peer_reset(&peer);
                linkOf(&peer).dropped = {};
            } else if (link.id != 0 && Clock::now() > link.heard + longestSilence) {
                giveUp(&peer);
            }
        }
        if (target)
            keepCalling();
        count();
    }

    void giveUp(ENetPeer* peer)
    {
        events.push_back({Event::Kind::Gone, std::exchange(linkOf(peer).id, 0)});
        enet_peer_disconnect_now(peer, 0);
    }

    void take(const ENetEvent& event)
    {
        Link& link = linkOf(event.peer);
        const Endpoint from{event.peer->address.host, event.peer->address.port};
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            link = {.id = ++lastId, .backlog = link.backlog};
            target.reset();
            // ENet doubles its wait for each answer, so four unlucky packets would use up longestSilence while
            // hundreds of others arrive. Its own limit is only for a link that is dead one way.
            enet_peer_timeout(event.peer, 0, 60'000, 60'000);
            // ENet would answer jitter by dropping loose packets, of which there are never too many.
            enet_peer_throttle_configure(event.peer, 5000, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            events.push_back({Event::Kind::Connected, link.id, {}, event.data, from});
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            link.dropped = {};
            if (link.id != 0)
                events.push_back({Event::Kind::Gone, std::exchange(link.id, 0), {}, 0, from});
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            if (link.id != 0 && !link.isFlooding)
                admit(link, {reinterpret_cast<char*>(event.packet->data), event.packet->dataLength}, from);
            enet_packet_destroy(event.packet);
        }
    }

    void admit(Link& link, std::string_view bytes, Endpoint from)
    {
        waiting += bytes.size() + sizeof(Event);
        const bool isWithinRates =
            !listens || (link.packets.take() && link.bytes.take(static_cast<double>(bytes.size())));
        link.isFlooding = !isWithinRates || waiting > largestBacklog;
        if (link.isFlooding)
            events.push_back({Event::Kind::Flooded, link.id, {}, 0, from});
        else
            events.push_back({Event::Kind::Packet, link.id, std::string(bytes), 0, from});
    }

    /// ENet waits ever longer between its own tries, and would be slow to find a host that starts late.
    void keepCalling()
    {
        const Clock::time_point now = Clock::now();
        if (now < lastCall + 2s)
            return;
        enet_peer_reset(host->peers);
        lastCall = now;
        const ENetAddress address{target->machine, target->port};
        if (now < began + 10s) {
            enet_host_connect(host, &address, channelCount, protocol);
            enet_host_flush(host);
        } else {
            events.push_back({Event::Kind::Gone, 0, {}, 0, *std::exchange(target, std::nullopt)});
        }
    }

    void count()
    {
        sent += std::exchange(host->totalSentData, 0) + udpAndIpHeaders * std::exchange(host->totalSentPackets, 0);
        received +=
            std::exchange(host->totalReceivedData, 0) + udpAndIpHeaders * std::exchange(host->totalReceivedPackets, 0);
    }

    /// A tick counts as its length even if it took less, as when a game catches up.
    void passTime(double atLeast)
    {
        const Clock::time_point now = Clock::now();
        const double seconds =
            std::max(std::chrono::duration<double>(now - std::exchange(passed, now)).count(), atLeast);
        answers.pass(seconds);
        for (Link& link : links) {
            link.packets.pass(seconds);
            link.bytes.pass(seconds);
        }
    }

    void keepAlive()
    {
        std::unique_lock lock(mutex);
        while (!wakeUp.wait_for(lock, 25ms, [this] { return isClosing; })) {
            passTime(0.0);
            pump();
        }
    }

    ENetHost* host;
    bool listens;
    std::vector<Link> links; ///< By ENet's number for the peer. They outlive its packets, which point to them.
    Peer lastId = 0;

    std::vector<Event> events;
    std::size_t waiting = 0; ///< Their bytes.
    std::string advert;
    Allowance answers{20};
    std::uint64_t sent = 0;
    std::uint64_t received = 0;

    std::optional<Endpoint> target; ///< Until it answers.
    std::uint32_t protocol = 0;
    Clock::time_point began = Clock::now();
    Clock::time_point lastCall = began - 1h;
    Clock::time_point passed = began;

    mutable std::mutex mutex;
    std::condition_variable wakeUp;
    bool isClosing = false;
    std::thread thread;
};

Result<std::unique_ptr<Transport>> Transport::listen(Endpoint local, std::size_t mostPeers)
{
    startSockets();
    const ENetAddress address{local.machine, local.port};
    ENetHost* host = enet_host_create(&address, mostPeers, State::channelCount, 0, 0);
    if (!host)
        return Error{{},
                     concat("cannot host on ", local.address().text(),
                            ": the port is in use or not allowed, or the address is not this machine's")};
    return std::make_unique<Transport>(std::make_unique<State>(host, true));
}

Result<std::unique_ptr<Transport>> Transport::connect(Endpoint host, std::uint32_t protocol)
{
    startSockets();
    const ENetAddress local{host.isLoopback() ? Endpoint::loopback().machine : ENET_HOST_ANY, 0};
    ENetHost* made = enet_host_create(&local, 1, State::channelCount, 0, 0);
    if (!made)
        return Error{{}, "the system gives the game no network socket"};
    auto state = std::make_unique<State>(made, false);
    state->target = host;
    state->protocol = protocol;
    state->keepCalling();
    return std::make_unique<Transport>(std::move(state));
}

Transport::Transport(std::unique_ptr<State> state) : m_state(std::move(state))
{
    m_state->thread = std::thread(&State::keepAlive, m_state.get());
}

Transport::~Transport()
{
    {
        const std::scoped_lock lock(m_state->mutex);
        m_state->isClosing = true;
    }
    m_state->wakeUp.notify_one();
    m_state->thread.join();

    m_state->target.reset();
    for (const State::Link& link : m_state->links)
        drop(link.id);
    using Clock = State::Clock;
    const auto isParting = [](const State::Link& link) { return link.dropped != Clock::time_point(); };
    for (const auto end = Clock::now() + 1s; Clock::now() < end && std::ranges::any_of(m_state->links, isParting);) {
        m_state->pump();
        std::this_thread::sleep_for(2ms);
    }
}

Endpoint Transport::local() const
{
    return {m_state->host->address.host, m_state->host->address.port};
}

std::vector<Transport::Event> Transport::receive()
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->passTime(1.0 / ticksPerSecond);
    m_state->pump();
    m_state->waiting = 0;
    return std::exchange(m_state->events, {});
}

void Transport::send(Peer peer, std::string_view bytes, Delivery delivery)
{
    const std::scoped_lock lock(m_state->mutex);
    ENetPeer* found = m_state->find(peer);
    if (!found)
        return;
    State::Link& link = m_state->linkOf(found);
    if (link.backlog > largestBacklog)
        return m_state->giveUp(found);

    const bool isReliable = delivery == Delivery::Reliable;
    ENetPacket* packet = enet_packet_create(
        bytes.data(), bytes.size(),
        isReliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    link.backlog += bytes.size();
    packet->userData = &link;
    packet->freeCallback = [](ENetPacket* freed) {
        static_cast<State::Link*>(freed->userData)->backlog -= freed->dataLength;
    };
    // ENet has one limit for both ways.
    const std::size_t inwards = std::exchange(m_state->host->maximumPacketSize, largestHostPacket);
    if (enet_peer_send(found, isReliable ? 0 : 1, packet) != 0)
        enet_packet_destroy(packet);
    m_state->host->maximumPacketSize = inwards;
}

void Transport::flush()
{
    const std::scoped_lock lock(m_state->mutex);
    enet_host_flush(m_state->host);
    m_state->count();
}

void Transport::drop(Peer peer)
{
    const std::scoped_lock lock(m_state->mutex);
    if (ENetPeer* found = m_state->find(peer)) {
        enet_peer_disconnect_later(found, 0);
        m_state->linkOf(found).id = 0;
        m_state->linkOf(found).dropped = State::Clock::now();
    }
}

void Transport::advertise(std::string_view bytes)
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->advert = bytes;
}

std::uint64_t Transport::bytesSent() const
{
    const std::scoped_lock lock(m_state->mutex);
    return m_state->sent;
}

std::uint64_t Transport::bytesReceived() const
{
    const std::scoped_lock lock(m_state->mutex);
    return m_state->received;
}

int Transport::ping(Peer peer) const
{
    const std::scoped_lock lock(m_state->mutex);
    const ENetPeer* found = m_state->find(peer);
    return found ? static_cast<int>(found->roundTripTime) : 0;
}

} // namespace kiln::net
