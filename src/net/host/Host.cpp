#include "net/host/Host.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "game/Game.h"
#include "net/share/Networked.h"

namespace kiln::net {

Host::Host(Game& game, std::unique_ptr<Transport> transport, const std::string& password, Edition edition,
           Circle& circle)
    : m_game(game)
    , m_circle(circle)
    , m_door(game, std::move(transport), password, std::move(edition), circle)
    , m_globals(game.globals().world())
{
    game.globals().write<Networked>().properties = game.options().project.sharedProperties;
    m_globals.watch(game.globals());
    followScene();
    m_avatars.update();
    std::vector<Item> unheard;
    m_publisher->addArrivals(unheard);
    game.scenes().main().refresh();
    m_door.advertise();

    const ProjectSettings& project = game.options().project;
    if (!project.playerPrefab.empty())
        return;
    if (unheard.empty() && project.menuScene.empty()) {
        game.diagnostics().warning({{game.scenes().main().file()},
                                    "nothing is shared: give objects a Networked component, and name the player's "
                                    "prefab in network.player"});
    } else {
        game.diagnostics().report(
            {Severity::Note, {}, "network.player names no prefab, so guests get no object to steer"});
    }
}

std::optional<Farewell> Host::beforeTick(std::vector<Message>& mail)
{
    const ProfileZone zone("Net");
    for (const auto& [player, reason] : std::exchange(m_kicks, {}))
        m_door.drop(player, reason);
    for (const Door::Post& post : std::exchange(m_ownPosts, {}))
        deliver(post, mail);
    for (const Door::Post& post : m_door.receive())
        deliver(post, mail);
    return std::nullopt;
}

void Host::deliver(const Door::Post& post, std::vector<Message>& mail)
{
    const auto& [to, subject, body] = post.letter;
    const Object sender = m_avatars.of(post.from);
    MailNotice notice{{subject, body, {}, sender ? sender.id() : ObjectId()}, post.from};
    if (to == Letter::toHost || to == Letter::toAll || to == m_circle.me) {
        mail.push_back(static_cast<const Message&>(notice));
        m_circle.coming.push_back({Happening::Kind::Letter, post.from, body, subject});
    }
    if (to != Letter::toHost)
        m_letters.push_back({std::max(to, 0), itemOf(notice)});
}

std::span<const Input* const> Host::exchangeInput(Input& /*own*/)
{
    m_inputs.assign(m_door.visitors().empty() ? 0 : m_door.visitors().rbegin()->first + 1, nullptr);
    for (auto& [player, visitor] : m_door.visitors()) {
        visitor.input.advance();
        m_inputs[player] = &visitor.input.input();
    }
    return m_inputs;
}

void Host::afterTick(std::vector<Message>& mail)
{
    const ProfileZone zone("Net");
    const bool isSnapshot = m_game.ticks() % ticksPerSnapshot == 0;
    std::vector<Item> items;
    if (followCircle())
        items.push_back(playersItem());
    followScene();
    m_avatars.update();
    m_publisher->addArrivals(items);

    const auto needsAll = [](const auto& each) { return each.second.needsAll; };
    if (isSnapshot || std::ranges::any_of(m_door.visitors(), needsAll)) {
        m_publisher->addValues(items);
        addGlobals(items);
    }
    if (std::exchange(m_pace, pace()) != pace())
        items.push_back(itemOf(m_pace));
    m_publisher->movers().findMoved((m_game.ticks() + ticksPerSnapshot - 1) / ticksPerSnapshot);
    if (isSnapshot)
        m_publisher->movers().takeSnapshot(m_game.ticks() / ticksPerSnapshot, items);

    std::vector<Addressed> echoes = m_echoes.take(isSnapshot);
    std::ranges::move(std::exchange(m_letters, {}), std::back_inserter(echoes));
    addMail(mail, echoes);
    sendNews(std::move(items), std::move(echoes));
    if (isSnapshot)
        sendPoses();
    m_door.transport().flush();
}

void Host::followScene()
{
    SceneStack& scenes = m_game.scenes();
    const std::uint64_t serial = m_game.world().service<SceneSeat>().serial;
    const bool hasRestarted = std::exchange(m_restarts, scenes.restarts()) != scenes.restarts();
    if (std::exchange(m_sceneSerial, serial) == serial && !hasRestarted)
        return;
    m_isAnew = hasRestarted;
    if (hasRestarted)
        m_echoes.forgetLasting();
    const std::shared_ptr<RunningScene>& main =
        *std::ranges::find(scenes.all(), &scenes.main(), &std::shared_ptr<RunningScene>::get);
    m_avatars.enterScene();
    m_publisher.emplace(main, m_avatars, m_circle, m_lastId, m_game.diagnostics());
    m_echoes.listenTo(main, &m_publisher->roll());
    for (auto& [player, visitor] : m_door.visitors())
        visitor.needsAll = true;
}

/// Returns whether anyone has come or gone.
bool Host::followCircle()
{
    const std::size_t before = m_circle.coming.size();
    const auto tell = [this](Happening::Kind kind, int player, const std::string& name) {
        m_circle.coming.push_back({kind, player, name});
        m_game.diagnostics().report(
            {Severity::Note, {}, concat(name, kind == Happening::Kind::Joined ? " has joined" : " has left")});
    };
    std::erase_if(m_circle.players, [&](const auto& each) {
        const bool isGone = each.first != m_circle.me && !m_door.visitors().contains(each.first);
        if (isGone)
            tell(Happening::Kind::Left, each.first, each.second);
        return isGone;
    });
    for (const auto& [player, visitor] : m_door.visitors()) {
        if (m_circle.players.emplace(player, visitor.name).second)
            tell(Happening::Kind::Joined, player, visitor.name);
    }
    if (m_circle.coming.size() != before)
        m_door.advertise();
    return m_circle.coming.size() != before;
}

Item Host::playersItem() const
{
    Item item{Item::Kind::Players};
    for (const auto& [player, name] : m_circle.players)
        item.values.push_back({FieldKey::bare(concat(player)), name});
    return item;
}

PaceNotice Host::pace() const
{
    const RunningScene& main = m_game.scenes().main();
    return {main.timeScale(), main.isSuspended(), m_game.scenes().fadeCover()};
}

void Host::addGlobals(std::vector<Item>& items)
{
    Changes changes;
    m_globals.read(0.0, [&](Object, const Change& change, const std::optional<Value>&) { changes.push_back(change); });
    if (!changes.empty())
        items.push_back({Item::Kind::Values, 0, {}, std::move(changes)});
}

/// What shared logic sends is for the local logic and the interfaces of every machine too.
void Host::addMail(std::span<const Message> mail, std::vector<Addressed>& items) const
{
    for (const Message& message : mail) {
        const Object reader = message.only.empty() ? Object() : m_game.world().find(message.only);
        const Standing standing = reader ? reader.standing() : Standing();
        if (!message.from.empty() && m_publisher->isShared(message.from) && (!standing.isShared() || standing.isOthers))
            items.push_back({standing.player, itemOf(MailNotice{message})});
    }
}

std::vector<Item> Host::everything() const
{
    const RunningScene& main = m_game.scenes().main();
    std::vector<Item> items{itemOf(SceneNotice{main.file(), m_isAnew, main.time()}), playersItem(), itemOf(m_pace)};
    m_publisher->addAll(items);
    items.push_back({Item::Kind::Values, 0, {}, departuresOf(m_game.globals(), nullptr)});
    m_echoes.addLasting(items);
    return items;
}

void Host::sendNews(std::vector<Item> items, std::vector<Addressed> echoes)
{
    // Endings go last, so that the sound of a coin still finds the coin.
    std::vector<Item> endings;
    m_publisher->addEndings(endings);
    const auto newsFor = [&](int player) {
        std::vector<Item> all = items;
        for (const Addressed& each : echoes) {
            if (each.player == 0 || each.player == player)
                all.push_back(each.item);
        }
        all.insert(all.end(), endings.begin(), endings.end());
        return all;
    };

    std::vector<Visitor*> alike;
    std::string whole;
    for (auto& [player, visitor] : m_door.visitors()) {
        if (std::exchange(visitor.needsAll, false)) {
            whole = whole.empty() ? encodeCounted(everything(), 1) : whole;
            visitor.news.send(whole);
            std::vector<Item> mail = newsFor(player);
            std::erase_if(mail, [](const Item& item) { return item.kind != Item::Kind::Mail; });
            if (!mail.empty())
                visitor.news.send(encodeCounted(std::move(mail), 1));
        } else if (std::ranges::count(echoes, player, &Addressed::player) > 0) {
            visitor.news.send(encodeCounted(newsFor(player), 1));
        } else {
            alike.push_back(&visitor);
        }
    }
    if (std::vector<Item> common = alike.empty() ? std::vector<Item>() : newsFor(0); !common.empty()) {
        const std::string news = encodeCounted(std::move(common), alike.size());
        for (Visitor* visitor : alike)
            visitor->news.send(news);
    }
}

std::string Host::encodeCounted(std::vector<Item> items, std::size_t copies)
{
    std::vector<NetId> objects(items.size());
    std::ranges::transform(items, objects.begin(), &Item::object);
    std::vector<std::size_t> sizes;
    std::string news = encode(News{m_game.ticks(), std::move(items)}, &sizes);
    for (std::size_t index = 0; index < sizes.size(); ++index)
        m_traffic.add(objects[index], sizes[index] * copies);
    if (news.size() + 32 > largestHostPacket) {
        m_game.diagnostics().error(
            {{m_game.scenes().main().file()},
             concat("the shared state is larger than the ", largestHostPacket >> 20, " MiB that can be sent at once")});
    }
    return news;
}

void Host::sendPoses()
{
    constexpr std::uint64_t heartbeatTicks = ticksPerSecond / 2; // They keep a guest's clock right.
    const std::uint64_t tick = m_game.ticks();
    for (auto& [player, visitor] : m_door.visitors()) {
        std::vector<Poses> packets = visitor.poses.write(tick / ticksPerSnapshot, m_publisher->movers(),
                                                         m_publisher->objectsOf(player), m_traffic);
        if (packets.empty() && (visitor.input.isLively() || tick >= visitor.lastPosesTick + heartbeatTicks))
            packets.emplace_back();
        for (Poses& poses : packets) {
            visitor.lastPosesTick = poses.tick = tick;
            // Only the first has the guest's own objects, and they are right only beside this number.
            poses.lastInput = &poses == &packets.front() ? visitor.input.played() : 0;
            visitor.poses.stamp(poses);
            m_door.transport().send(visitor.peer, encode(std::move(poses)), Transport::Delivery::Loose);
        }
        visitor.news.repeat();
    }
}

Result<> Host::send(const Letter& letter)
{
    m_ownPosts.push_back({m_circle.me, letter});
    return {};
}

int Host::pingOf(int player) const
{
    const auto found = m_door.visitors().find(player);
    return found == m_door.visitors().end() ? 0 : m_door.transport().ping(found->second.peer);
}

Result<> Host::kick(int player, const std::string& reason)
{
    if (player == m_circle.me || !m_circle.players.contains(player))
        return Error{{}, concat("no guest has the number ", player)};
    m_kicks.emplace_back(player, reason.empty() ? "no reason was given" : reason);
    return {};
}

std::vector<Host::Cost> Host::takeCosts()
{
    m_traffic.isCounted = true;
    std::vector<Cost> costs{{}};
    for (const auto& [id, bits] : std::exchange(m_traffic.byObject, {})) {
        if (const Object object = m_publisher->roll().find(id))
            costs.push_back({object, bits / 8});
        else
            costs.front().bytes += bits / 8;
    }
    std::ranges::sort(costs, std::greater(), &Cost::bytes);
    return costs;
}

} // namespace kiln::net
