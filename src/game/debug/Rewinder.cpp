#include "game/debug/Rewinder.h"

#include "core/components/Transform.h"
#include "core/input/ThreadedResults.h"
#include "game/RunningScene.h"

namespace kiln {
namespace {

constexpr std::uint64_t ticksBetweenChecksums = 15;

/// Of where the objects are and of their properties.
std::size_t checksumOf(Game& game)
{
    std::size_t sum = 0;
    const auto add = [&sum](std::string_view bytes) { sum = sum * 31 + std::hash<std::string_view>()(bytes); };
    const auto addBytesOf = [&add](const auto& plain) { add({reinterpret_cast<const char*>(&plain), sizeof plain}); };
    const auto addWorld = [&](World& world) {
        for (const Slot slot : world.column<Transform>().owners()) {
            addBytesOf(world.column<Transform>().read(slot).position);
            addBytesOf(world.column<Transform>().read(slot).rotation);
        }
        for (const Name name : world.propertyNames()) {
            for (const Slot slot : world.findProperty(name)->owners()) {
                const Value& value = world.findProperty(name)->read(slot);
                value.number() ? addBytesOf(*value.number()) : add(value.toml());
            }
        }
    };
    addWorld(game.globals().world());
    for (const auto& scene : game.scenes().all())
        addWorld(scene->stage().world());
    return sum;
}

/// An event for each key and button that is down after `events`.
std::vector<InputEvent> releasesAfter(std::span<const TimedEvent> events)
{
    std::map<std::tuple<bool, int, int>, InputEvent> held;
    const auto note = [&held](auto press, std::tuple<bool, int, int> control) {
        if (std::exchange(press.down, false))
            held.insert_or_assign(control, press);
        else
            held.erase(control);
    };
    for (const TimedEvent& each : events) {
        if (const auto* key = std::get_if<KeyEvent>(&each.event); key && !each.isForHud)
            note(*key, {false, 0, static_cast<int>(key->key)});
        else if (const auto* button = std::get_if<PadButtonEvent>(&each.event); button && !each.isForHud)
            note(*button, {true, button->pad, static_cast<int>(button->button)});
    }
    std::vector<InputEvent> releases;
    releases.reserve(held.size());
    for (const auto& [control, release] : held)
        releases.push_back(release);
    return releases;
}

} // namespace

Rewinder::Rewinder(std::unique_ptr<Playthrough>& playthrough, Importer& importer)
    : m_playthrough(&playthrough)
    , m_importer(&importer)
    , m_start(playthrough->game().document())
    , m_settings(playthrough->game().options().project)
{
    assert(playthrough->game().ticks() == 0);
    playthrough->game().startRecording();
    m_settings.actions = playthrough->preferences().originalActions();
}

void Rewinder::noteTick()
{
    if (Game& game = playthrough().game(); game.ticks() % ticksBetweenChecksums == 0)
        m_checksums[game.ticks()] = checksumOf(game);
}

std::optional<std::uint64_t> Rewinder::goTo(std::uint64_t tick, const std::function<void(Game&)>& beforeTick)
{
    if (!m_future)
        m_future = {playthrough().game().recording(), playthrough().game().ticks()};
    PlayOptions options = playthrough().options();
    options.seed = playthrough().game().options().seed;
    Diagnostics& diagnostics = playthrough().game().diagnostics();
    m_playthrough->reset(); // First, since the two would share Python's modules and the sound device.
    *m_playthrough = std::make_unique<Playthrough>(m_start, m_settings, options, std::vector<TimedEvent>(), *m_importer,
                                                   diagnostics);

    Game& game = playthrough().game();
    game.startRecording();
    game.setPaused(true);
    game.stage().loadAll();
    ThreadedResults::Arrival& arrival = game.globals().world().service<ThreadedResults>().arrival;
    const ThreadedResults::Arrival usual = std::exchange(arrival, ThreadedResults::Arrival::AsRecorded);
    std::optional<std::uint64_t> difference;
    for (auto next = m_future->events.begin(); game.ticks() < std::min(tick, m_future->lastTick);) {
        beforeTick(game);
        for (; next != m_future->events.end() && next->tick <= game.ticks() + 1; ++next)
            next->isForHud ? game.noteTaken(next->event) : game.post(next->event);
        game.tick();
        if (const auto known = m_checksums.find(game.ticks());
            !difference && known != m_checksums.end() && known->second != checksumOf(game))
            difference = game.ticks();
    }
    arrival = usual;
    game.stage().loadAll();
    game.scenes().waitForFiles({}); // A scene that has just begun is covered until then.
    return difference;
}

void Rewinder::playOn()
{
    if (!m_future)
        return;
    const Future future = *std::exchange(m_future, std::nullopt);
    Game& game = playthrough().game();
    m_checksums.erase(m_checksums.upper_bound(game.ticks()), m_checksums.end());
    for (const InputEvent& release : releasesAfter(game.recording()))
        game.post(release);
    if (game.isHeld()) // An interface starts afresh, without the menu that would end the pause.
        game.post(CommandEvent{CommandEvent::Kind::Resume});
    // The editor's scene has them, so the game must too.
    for (const TimedEvent& each : future.events) {
        if (each.tick > game.ticks() && std::holds_alternative<Edit>(each.event))
            game.post(each.event);
    }
}

} // namespace kiln
