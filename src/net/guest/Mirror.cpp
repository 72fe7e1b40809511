#include "net/guest/Mirror.h"

#include "core/base/Text.h"
#include "core/components/PrefabLink.h"
#include "core/prefab/Expansion.h"
#include "game/Game.h"
#include "logic/run/Runtime.h"
#include "logic/run/SavedStates.h"
#include "net/guest/HostPaths.h"
#include "net/guest/Performer.h"
#include "net/share/Networked.h"
#include "net/share/PlayerPrefab.h"

namespace kiln::net {
namespace {

/// A service of the World, since objects refer to their parts for as long as they live.
struct PartsByFile {
    explicit PartsByFile(World& /*world*/) {}

    std::map<std::string, std::unordered_map<ObjectId, const Part*>> index;
    std::deque<std::vector<Part>> ofScenes;
};

} // namespace

Mirror::Mirror(Game& game, int player)
    : m_game(game)
    , m_player(player)
    , m_world(&game.world())
    , m_globals(game.globals().world())
{
    game.globals().write<Networked>().properties = game.options().project.sharedProperties;
    m_globals.watch(game.globals());
}

void Mirror::enterScene()
{
    m_world = &m_game.world();
    m_trails.removeAll(m_roll);
    m_prediction.clear();
    m_roll = {};
    m_values.emplace(*m_world);
    m_avatars.clear();
    m_states.clear();
    m_isNewScene = true;
    m_time = m_game.scenes().main().time();
}

void Mirror::beginTick()
{
    const double now = m_game.scenes().main().time();
    m_prediction.beginTick();
    m_values->findGuesses(now - std::exchange(m_time, now));
    m_globals.findGuesses(0.0);
}

Result<> Mirror::apply(const Item& item, std::uint64_t hostTick)
{
    if (item.kind == Item::Kind::Arrival)
        return arrive(item, hostTick);
    if (item.kind == Item::Kind::Values && item.object == 0) {
        for (const Change& change : item.values) {
            if (change.key.isProperty())
                m_globals.apply(m_game.globals(), change);
        }
    }
    const Object object = m_roll.find(item.object);
    if (item.kind == Item::Kind::Ending)
        m_trails.remove(item.object);
    if (!object)
        return {};

    switch (item.kind) {
    case Item::Kind::Move: move(item.object, noticeIn<MoveNotice>(item), hostTick); break;
    case Item::Kind::Rest: rest(item.object, noticeIn<RestNotice>(item).transform(), hostTick); break;
    case Item::Kind::States: m_states.push_back(item); break;
    case Item::Kind::Track: playTrack(object, noticeIn<TrackNotice>(item)); break;
    case Item::Kind::Values:
        for (const Change& change : item.values)
            m_values->apply(object, change);
        break;
    case Item::Kind::Ending:
        m_world->destroy(object);
        m_hasNewObjects = true;
        break;
    default: break;
    }
    return {};
}

Result<> Mirror::arrive(const Item& item, std::uint64_t hostTick)
{
    const auto notice = noticeIn<ArrivalNotice>(item);
    const Result<const Part*> part = findPart(notice);
    if (!part)
        return part.error();
    if (item.object == 0 || notice.id.empty() || m_world->size() >= PrefabLibrary::maxObjects)
        return Error{{}, "the host has sent an object that cannot be made"};

    Object object = m_roll.find(item.object) ? m_roll.find(item.object) : findExisting(notice, *part);
    if (!object) {
        SceneInstance& instance = m_game.stage().instance();
        const Part origin{.path = notice.id, .scene = *part ? (*part)->scene : &instance.scene(), .base = *part};
        object = instance.create(notice.id, origin, {});
        origin.applyTo(object);
        if (!notice.prefab.empty() && staysInProject(notice.prefab.text()))
            object.write<PrefabLink>().prefab = notice.prefab;
    } else if (!notice.isLocal) {
        reset(object);
    }
    m_roll.remove(object.slot());
    m_roll.add(item.object, object);
    move(item.object, notice, hostTick);
    for (const Change& change : item.values)
        m_values->apply(object, change);
    if (!notice.isLocal)
        m_values->watch(object);
    return {};
}

/// Null for an object that a script has made from nothing.
Result<const Part*> Mirror::findPart(const ArrivalNotice& notice)
{
    if (notice.part.empty())
        return nullptr;
    if (!staysInProject(notice.file))
        return outsideProject(notice.file);
    auto& known = m_world->service<PartsByFile>();
    auto& index = known.index[notice.file];
    if (!index.contains(notice.part)) {
        const std::vector<Part>* parts = nullptr;
        if (isPrefabFile(notice.file)) {
            if (const Result<const Prefab*> prefab = m_game.stage().prefabs().find(notice.file))
                parts = &(*prefab)->parts;
        } else if (const Result<const Scene*> scene = m_game.scenes().read(notice.file)) {
            parts = &known.ofScenes.emplace_back(expand(**scene, {}, &m_game.stage().prefabs()));
        }
        for (const Part& part : parts ? std::span(*parts) : std::span<const Part>())
            index[part.id()] = &part;
    }
    const auto found = index.find(notice.part);
    if (found == index.end())
        return Error{{},
                     concat("the host has a different version of the game: this one has no '", notice.part, "' in ",
                            notice.file)};
    return found->second;
}

/// The scene's own object, or one that has lived on from the scene before. A copy that local logic has added may have
/// the same id by chance.
Object Mirror::findExisting(const ArrivalNotice& notice, const Part* part) const
{
    const Object object = m_world->find(notice.id);
    if (!object || m_roll.idOf(object) != 0)
        return {};
    const bool isCopy = notice.id.text().find('#') != std::string::npos;
    const bool wasHosts = object.standing().isShared() || object.standing().player != 0;
    return wasHosts || (!isCopy && part) ? object : Object();
}

/// The host tells only how its object differs from the file's.
void Mirror::reset(Object object)
{
    const Part* origin = m_game.stage().instance().originOf(object.slot());
    for (const Change& change : departuresOf(object, origin)) {
        const std::optional<Value> given = givenBy(origin, change.key);
        if (given || !change.key.isProperty())
            object.set(change.key, given);
    }
}

void Mirror::move(NetId id, const MoveNotice& notice, std::uint64_t hostTick)
{
    const Object object = m_roll.find(id);
    const Object parent = find(static_cast<NetId>(notice.sharedParent), notice.localParent);
    if (parent != object.parent() && !(parent && m_world->isWithin(parent.slot(), object.slot())))
        m_world->setParent(object, parent);

    const bool isMine = notice.player == m_player;
    const Standing::Role role = notice.isLocal                            ? Standing::Role::Local
                                : isMine && Networked::of(object).predict ? Standing::Role::Predicted
                                                                          : Standing::Role::Followed;
    m_world->setStanding(object.slot(),
                         {role, static_cast<std::uint8_t>(notice.player), notice.player != 0 && !isMine});
    if (notice.player != 0 && (!parent || parent.standing().player != notice.player))
        m_avatars[notice.player] = object;
    object.write<Transform>() = notice.transform();
    rest(id, notice.transform(), hostTick);
    m_hasNewObjects = true;
}

void Mirror::rest(NetId id, const Transform& transform, std::uint64_t hostTick)
{
    const Object object = m_roll.find(id);
    if (!object.standing().isCopy() || !Networked::sharesPose(object))
        m_trails.remove(id);
    else if (object.standing().role == Standing::Role::Predicted)
        m_prediction.place(id, object, hostTick, transform);
    else
        m_trails.pin(id, hostTick, transform);
}

void Mirror::catchUp(double shownTick)
{
    if (std::exchange(m_isNewScene, false))
        removeUntold();
    if (std::exchange(m_hasNewObjects, false))
        m_game.scenes().main().refresh();
    for (const Item& item : std::exchange(m_states, {}))
        enterStates(item);
    m_values->settle();
    m_globals.settle();
    m_trails.show(*m_world, m_roll, shownTick);
    m_prediction.correct();
}

/// The host has ended them, or they stood for a player who plays alone.
void Mirror::removeUntold()
{
    const bool hasPlayers = hasAvatars(m_game);
    std::vector<Object> untold;
    for (Slot slot = m_world->first(); slot != noSlot; slot = m_world->next(slot)) {
        const Object object = m_world->at(slot);
        const auto* mark = object.find<Networked>();
        const bool isPlayer = hasPlayers && isPlayerPrefab(m_game, object);
        const bool isHosts =
            (mark && !mark->local) || isPlayer || object.standing().isShared() || m_roll.idOf(object.parent()) != 0;
        if (isHosts && m_roll.idOf(object) == 0)
            untold.push_back(object);
    }
    for (const Object object : untold)
        m_world->destroy(object);
    m_hasNewObjects = true;
}

void Mirror::enterStates(const Item& item) const
{
    Record record;
    for (const Change& change : item.values)
        record.exchange(change.key, change.value);
    if (const Object object = m_roll.find(item.object))
        logic::restoreStates(m_world->service<logic::Runtime::Link>().runtime->roster.seatsOf(object.slot()), record);
}

void Mirror::endTick(std::uint64_t frame)
{
    // The host's local logic has added the same, and the host's is the one that counts.
    const Column<Networked>& marks = m_world->column<Networked>();
    std::vector<Object> doubles;
    marks.changes().drain(m_markChanges, [&](Slot slot) {
        if (marks.has(slot) && !marks.read(slot).local && m_roll.idOf(m_world->at(slot)) == 0)
            doubles.push_back(m_world->at(slot));
    });
    for (const Object object : doubles)
        m_world->destroy(object);
    m_prediction.endTick(frame);
}

Object Mirror::find(NetId id, ObjectId local) const
{
    return id != 0 ? m_roll.find(id) : local.empty() ? Object() : m_world->find(local);
}

Object Mirror::objectOf(int player) const
{
    const auto found = m_avatars.find(player);
    return found == m_avatars.end() ? Object() : found->second;
}

} // namespace kiln::net
