#include "net/host/Door.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/base/Utf8.h"
#include "game/Game.h"

namespace kiln::net {

std::string tidyName(std::string_view name, int player)
{
    std::string tidy;
    for (std::size_t length = 0; !name.empty(); name.remove_prefix(std::max<std::size_t>(length, 1))) {
        length = utf8Length(name);
        const auto first = static_cast<unsigned char>(name.front());
        const bool isControl = first < ' ' || first == 0x7F
                               || (length == 2 && first == 0xC2 && static_cast<unsigned char>(name[1]) < 0xA0);
        if (!isControl && tidy.size() + length <= longestName)
            tidy += name.substr(0, length);
    }
    return trim(tidy).empty() ? concat("Player ", player) : std::string(trim(tidy));
}

Door::Door(Game& game, std::unique_ptr<Transport> transport, const std::string& password, Edition edition,
           const Circle& circle)
    : m_game(game)
    , m_circle(circle)
    , m_transport(std::move(transport))
    , m_gate(std::move(edition), password)
{}

Door::~Door()
{
    for (const auto& [player, visitor] : m_visitors)
        turnAway(visitor.peer, {"the host has ended the game", false});
}

std::vector<Door::Post> Door::receive()
{
    using Kind = Transport::Event::Kind;
    std::vector<Post> posts;
    for (auto& [player, visitor] : m_visitors)
        visitor.letters.pass(1.0 / ticksPerSecond);
    for (const Transport::Event& event : m_transport->receive()) {
        const auto found = std::ranges::find(m_visitors, event.peer, [](const auto& each) { return each.second.peer; });
        if (found == m_visitors.end()) {
            hearStranger(event);
        } else if (event.kind == Kind::Gone) {
            m_visitors.erase(found);
        } else {
            std::optional<Packet> packet = decodePacket(event.bytes);
            const std::string fault = event.kind == Kind::Flooded ? "it sent too much, too fast"
                                      : !packet ? "it sent a malformed packet"
                                                : hear(found->first, found->second, std::move(*packet), posts);
            if (!fault.empty())
                drop(found->first, fault);
        }
    }
    for (const Transport::Peer peer : m_gate.takeOverdue())
        turnAway(peer, {"the guest took too long to say hello"});
    return posts;
}

void Door::hearStranger(const Transport::Event& event)
{
    if (event.kind == Transport::Event::Kind::Connected) {
        const Packet answer = m_gate.greet(event);
        if (const auto* farewell = std::get_if<Farewell>(&answer))
            return turnAway(event.peer, *farewell);
        return m_transport->send(event.peer, encode(answer), Transport::Delivery::Reliable);
    }
    if (!m_gate.isWaiting(event.peer))
        return;
    const std::optional<Packet> packet = decodePacket(event.bytes);
    if (const Hello* hello = packet ? std::get_if<Hello>(&*packet) : nullptr)
        return admit(event.peer, *hello);
    m_gate.forget(event.peer);
    turnAway(event.peer, {"the guest sent a malformed packet"});
}

void Door::admit(Transport::Peer peer, const Hello& hello)
{
    if (const std::string refusal = m_gate.judge(peer, hello); !refusal.empty())
        return turnAway(peer, {refusal});
    const int most = m_game.options().project.mostPlayers;
    int player = 1;
    while (m_visitors.contains(player) || m_circle.players.contains(player)) // One who has just gone is still there.
        ++player;
    if (player > most)
        return turnAway(peer, {concat("the game is full: it takes ", most, most == 1 ? " player" : " players")});
    m_visitors.emplace(player, Visitor{peer, tidyName(hello.name, player), {*m_transport, peer}, PoseSender(player)});
    m_transport->send(peer, encode(Admission{player}), Transport::Delivery::Reliable);
}

std::string Door::hear(int player, Visitor& visitor, Packet packet, std::vector<Post>& posts) const
{
    if (const auto* inputs = std::get_if<Inputs>(&packet)) {
        visitor.input.receive(inputs->first, inputs->frames);
        visitor.poses.hear(inputs->poses);
        visitor.news.hear(inputs->batches);
        return {};
    }
    const auto* bindings = std::get_if<Bindings>(&packet);
    auto* letter = std::get_if<Letter>(&packet);
    if (!bindings && !letter)
        return "it sent what only a host may send";
    if (!visitor.letters.take(bindings ? 5 : 1))
        return "it sent too many messages";
    if (bindings)
        return bind(visitor, *bindings);
    if (std::ranges::count(m_game.options().project.guestMessages, letter->subject) == 0)
        return "it sent a message that network.messages does not permit";
    posts.push_back({player, std::move(*letter)});
    return {};
}

std::string Door::bind(Visitor& visitor, const Bindings& bindings) const
{
    std::vector<Action> actions = m_game.options().project.actions;
    if (bindings.controls.size() != actions.size())
        return "it sent the controls of other actions";
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const Result<std::vector<Control>> controls = parseControls(bindings.controls[index]);
        if (!controls)
            return "it named a control that there is not";
        actions[index].controls = *controls;
    }
    visitor.input.setActions(std::make_shared<const std::vector<Action>>(std::move(actions)));
    return {};
}

void Door::drop(int player, const std::string& reason)
{
    if (const auto gone = m_visitors.extract(player)) {
        m_game.diagnostics().report({Severity::Note, {}, concat(gone.mapped().name, " is dropped: ", reason)});
        turnAway(gone.mapped().peer, {"the host has dropped this player: " + reason});
    }
}

void Door::turnAway(Transport::Peer peer, const Farewell& farewell)
{
    m_transport->send(peer, encode(farewell), Transport::Delivery::Reliable);
    m_transport->drop(peer);
}

void Door::advertise()
{
    const auto host = m_circle.players.find(m_circle.me);
    m_transport->advertise(encode(Advert{m_gate.edition(), host == m_circle.players.end() ? "" : host->second,
                                         static_cast<int>(m_circle.players.size()),
                                         m_game.options().project.mostPlayers, m_gate.isLocked()}));
}

} // namespace kiln::net
