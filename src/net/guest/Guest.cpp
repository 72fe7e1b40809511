#include "net/guest/Guest.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/world/ScreenLayout.h"
#include "core/world/WorldSpace.h"
#include "game/Game.h"
#include "net/guest/HostPaths.h"

namespace kiln::net {

Guest::Guest(Game& game, std::unique_ptr<Uplink> uplink, Circle& circle, std::function<void()> newsHook)
    : m_game(game)
    , m_circle(circle)
    , m_uplink(std::move(uplink))
    , m_newsHook(std::move(newsHook))
{}

Guest::~Guest()
{
    m_game.scenes().follow(std::nullopt);
}

std::optional<Farewell> Guest::beforeTick(std::vector<Message>& mail)
{
    const ProfileZone zone("Net");
    if (std::optional<Farewell> end = m_uplink->receive())
        return end;
    std::deque<News>& news = m_uplink->news();
    if (!news.empty()) {
        m_clock.hear(news.back().tick);
        if (m_newsHook)
            m_newsHook();
    }
    if (m_mirror) {
        forward(mail);
        m_mirror->beginTick();
        takePoses();
    } else if (news.empty() || m_uplink->player() == 0) {
        m_uplink->poses().clear();
        return std::nullopt;
    }
    m_clock.advance();

    for (; !news.empty() && (!m_mirror || static_cast<double>(news.front().tick) <= m_clock.shown());
         news.pop_front()) {
        for (const Item& item : news.front().items) {
            if (const Result<> applied = apply(item, news.front().tick, mail); !applied)
                return Farewell{applied.error().text()};
        }
    }
    if (m_mirror)
        m_mirror->catchUp(m_clock.shown());
    return std::nullopt;
}

/// So that a HUD's button works for a guest as it does for the host.
void Guest::forward(std::span<const Message> mail)
{
    const StringList& permitted = m_game.options().project.guestMessages;
    for (const Message& message : mail) {
        if (!message.from.empty() || std::ranges::count(permitted, message.subject) == 0)
            continue;
        if (const Result<> sent = send({Letter::toHost, message.subject, message.body}); !sent)
            m_game.diagnostics().warning(sent.error());
    }
}

void Guest::takePoses()
{
    for (const Poses& poses : std::exchange(m_uplink->poses(), {})) {
        const auto all = m_poses.read(poses);
        if (!all)
            continue;
        m_clock.hear(poses.tick);
        m_mirror->prediction().hear(poses);
        for (const auto& [id, transform] : *all)
            m_mirror->trails().add(id, poses.tick, transform);
    }
}

Result<> Guest::apply(const Item& item, std::uint64_t hostTick, std::vector<Message>& mail)
{
    if (item.kind == Item::Kind::Scene)
        return enter(noticeIn<SceneNotice>(item));
    if (!m_mirror)
        return Error{{}, "the host has sent no scene"};

    if (item.kind == Item::Kind::Pace) {
        const auto pace = noticeIn<PaceNotice>(item);
        m_game.scenes().main().setTimeScale(pace.timeScale);
        m_game.scenes().main().setSuspended(pace.isSuspended);
        m_game.scenes().follow(pace.cover);
    } else if (item.kind == Item::Kind::Players) {
        takePlayers(item);
    } else if (item.kind == Item::Kind::Voice) {
        const auto voice = noticeIn<VoiceNotice>(item);
        m_performer.perform(voice, m_mirror->find(item.object, voice.localTarget));
    } else if (item.kind == Item::Kind::Effect) {
        const auto effect = noticeIn<EffectNotice>(item);
        m_performer.perform(effect, m_mirror->find(item.object, effect.localTarget));
    } else if (item.kind == Item::Kind::Mail) {
        const auto notice = noticeIn<MailNotice>(item);
        mail.push_back(static_cast<const Message&>(notice));
        if (notice.player >= 0)
            m_circle.coming.push_back({Happening::Kind::Letter, notice.player, notice.body, notice.subject});
    } else {
        return m_mirror->apply(item, hostTick);
    }
    return {};
}

Result<> Guest::enter(const SceneNotice& notice)
{
    const bool isFirst = !m_mirror;
    const bool isOwn = notice.file == m_game.document().scene().file;
    if (!isOwn && !staysInProject(notice.file))
        return outsideProject(notice.file);
    if (const Result<> entered = m_game.scenes().enter(notice.file, isFirst || notice.isAnew); !entered)
        return Error{{}, concat("the host's scene cannot be loaded: ", entered.error().text())};
    m_game.scenes().main().setTime(notice.time);
    m_game.scenes().follow(glm::vec4(0.0f));
    if (isFirst) {
        m_circle.me = m_uplink->player();
        m_circle.coming.push_back({Happening::Kind::Started, m_circle.me});
        m_mirror.emplace(m_game, m_circle.me);
    }
    m_mirror->enterScene();
    return {};
}

void Guest::takePlayers(const Item& item)
{
    std::map<int, std::string> now;
    for (const auto& [key, name] : item.values) {
        const std::int64_t player = parseInteger(key.field.text()).value_or(0);
        if (player >= 1 && player <= mostPlayers && name && name->getIf<std::string>())
            now[static_cast<int>(player)] = name->get<std::string>();
    }
    for (const auto& [player, name] : m_circle.players) {
        if (!now.contains(player))
            m_circle.coming.push_back({Happening::Kind::Left, player, name});
    }
    for (const auto& [player, name] : now) {
        if (!m_circle.players.contains(player))
            m_circle.coming.push_back({Happening::Kind::Joined, player, name});
    }
    m_circle.players = std::move(now);
}

std::span<const Input* const> Guest::exchangeInput(Input& own)
{
    if (!m_mirror)
        return {};
    World& world = m_game.world();
    if (const Object camera = world.at(world.service<CurrentLayout>().get().mainCamera())) {
        const glm::vec2 right = worldRotation(camera) * glm::vec3(1, 0, 0);
        own.setCameraRight(glm::length(right) > 1e-4f ? glm::clamp(glm::normalize(right), -1.0f, 1.0f)
                                                      : glm::vec2(1, 0));
    }
    if (m_frame % ticksPerSecond == 0)
        sendBindings();
    m_letters.pass(1.0 / ticksPerSecond);

    ++m_frame;
    if (m_frames.size() == Inputs::mostFrames)
        m_frames.erase(m_frames.begin());
    m_frames.push_back(own.now());
    m_uplink->send(Inputs{m_poses.receipt(), m_uplink->batchesHeard(), m_frame + 1 - m_frames.size(), m_frames},
                   Transport::Delivery::Loose);
    m_uplink->flush();
    return {};
}

void Guest::sendBindings()
{
    const std::vector<Action>& actions = m_game.options().project.actions;
    if (std::ranges::equal(actions, m_toldActions, {}, &Action::controls, &Action::controls))
        return;
    m_toldActions = actions;
    Bindings bindings;
    for (const Action& action : actions)
        bindings.controls.push_back(namesOf(action.controls));
    m_uplink->send(std::move(bindings), Transport::Delivery::Reliable);
}

void Guest::afterTick(std::vector<Message>& mail)
{
    if (!m_mirror)
        return;
    // The host's object sends the same, and that is passed on to here.
    std::erase_if(mail, [this](const Message& message) {
        const Object sender = message.from.empty() ? Object() : m_game.world().find(message.from);
        return sender && sender.standing().isCopy();
    });
    m_mirror->endTick(m_frame);
}

/// What the host would drop a guest for is refused here.
Result<> Guest::send(const Letter& letter)
{
    if (!m_mirror)
        return Error{{}, "the game has not been joined yet"};
    const StringList& permitted = m_game.options().project.guestMessages;
    if (std::ranges::count(permitted, letter.subject) == 0)
        return Error{{},
                     concat("a guest may send '", letter.subject, "' only if network.messages in project.kiln lists it",
                            didYouMean(letter.subject, permitted))};
    if (!m_letters.take())
        return Error{{}, concat("a guest may send only ", guestLettersPerSecond / 2, " messages a second")};
    m_uplink->send(letter, Transport::Delivery::Reliable);
    return {};
}

} // namespace kiln::net
