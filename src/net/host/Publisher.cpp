#include "net/host/Publisher.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/FieldPath.h"
#include "core/components/PrefabLink.h"
#include "game/RunningScene.h"
#include "logic/run/Runtime.h"
#include "logic/run/SavedStates.h"
#include "net/share/Networked.h"

namespace kiln::net {

Publisher::Publisher(std::shared_ptr<RunningScene> scene, const Avatars& avatars, const Circle& circle, NetId& lastId,
                     Diagnostics& diagnostics)
    : m_scene(std::move(scene))
    , m_world(m_scene->stage().world())
    , m_avatars(avatars)
    , m_circle(circle)
    , m_lastId(lastId)
    , m_diagnostics(diagnostics)
    , m_readAt(m_scene->time())
{}

void Publisher::addArrivals(std::vector<Item>& items)
{
    m_endedIds.clear();
    std::vector<Slot> changed;
    m_world.structureChanges().drain(m_structureChanges, [&](Slot slot) {
        if (const Roll::Entry* entry = m_roll.at(slot); entry && !entry->object) {
            m_ended.push_back(entry->id);
            m_endedIds.insert(m_seats.read(slot).id);
            m_states.erase(entry->id);
            m_roll.remove(slot);
        }
        changed.push_back(slot);
    });
    m_world.column<Networked>().changes().drain(m_markChanges, [&](Slot slot) { changed.push_back(slot); });
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());

    // Branch by branch, so that a parent is always known before its children.
    for (const Slot root : changed) {
        Slot above = m_world.isAlive(root) ? m_world.parentOf(root) : root;
        while (above != noSlot && !std::ranges::binary_search(changed, above))
            above = m_world.parentOf(above);
        for (Slot slot = above == noSlot ? root : noSlot; slot != noSlot; slot = m_world.next(slot, root))
            review(m_world.at(slot), items);
    }
}

/// What has been shared stays so wherever it is moved, since guests have no other way to know what becomes of it.
Standing Publisher::standingFor(Object object) const
{
    const Standing above = object.parent() ? object.parent().standing() : Standing();
    const auto* mark = object.find<Networked>();
    const int own = m_avatars.playerOf(object);
    const int player = own != 0 ? own : above.player;
    const bool isShared = own != 0 || object.standing().isShared() || (mark ? !mark->local : above.isShared());
    return {isShared ? Standing::Role::Source : Standing::Role::Local, static_cast<std::uint8_t>(player),
            player != 0 && player != m_circle.me};
}

void Publisher::review(Object object, std::vector<Item>& items)
{
    const Standing before = object.standing();
    const Standing now = standingFor(object);
    m_world.setStanding(object.slot(), now);

    NetId id = m_roll.idOf(object);
    const bool isNew = id == 0;
    if (isNew && !now.isShared() && m_roll.idOf(object.parent()) == 0)
        return;
    if (!isNew && before == now && m_seats.read(object.slot()).parent == object.parent())
        return;
    if (isNew) {
        id = ++m_lastId;
        m_roll.add(id, object);
        checkPatterns(object);
    }
    m_seats.ensure(object.slot()) = {object.id(), object.parent()};
    if (now.isShared()) {
        m_movers.noteKnown(object);
        if (now.player != 0)
            m_states.try_emplace(id);
        else
            m_states.erase(id);
    }

    if (isNew || before.isShared() != now.isShared()) {
        if (now.isShared())
            m_ledger.watch(object);
        items.push_back(arrivalOf(object));
    } else {
        MoveNotice notice;
        place(object, notice);
        items.push_back(itemOf(notice, id));
    }
}

void Publisher::place(Object object, MoveNotice& notice) const
{
    static_cast<RestNotice&>(notice) = RestNotice::of(object.read<Transform>());
    notice.sharedParent = m_roll.idOf(object.parent());
    if (object.parent() && notice.sharedParent == 0)
        notice.localParent = object.parent().id();
    notice.player = object.standing().player;
    notice.isLocal = !object.standing().isShared();
}

Item Publisher::arrivalOf(Object object) const
{
    ArrivalNotice notice;
    place(object, notice);
    notice.id = object.id();
    const Part* origin = m_scene->stage().instance().originOf(object.slot());
    if (const Part* written = origin && origin->source.empty() ? origin->base : origin) {
        notice.file = written->scene->file;
        notice.part = written->id();
    }
    if (const auto* link = object.find<PrefabLink>(); link && origin && origin->source.empty())
        notice.prefab = link->prefab;
    return itemOf(notice, m_roll.idOf(object), notice.isLocal ? Changes() : departuresOf(object, origin));
}

void Publisher::checkPatterns(Object object) const
{
    const auto* mark = object.find<Networked>();
    for (std::string_view pattern : mark ? std::span(mark->fields) : std::span<const std::string>()) {
        pattern.remove_prefix(pattern.starts_with('!') ? 1 : 0);
        if (pattern.ends_with('*') || pattern == "uniforms" || ComponentRegistry::instance().find(Name(pattern)))
            continue;
        if (const Result<FieldPath> path = FieldPath::parse(pattern); !path) {
            m_diagnostics.warning({m_scene->stage().instance().locate(object.slot(), {"Networked", "fields"}),
                                   concat("Networked.fields: ", path.error().message)});
        }
    }
}

void Publisher::addValues(std::vector<Item>& items)
{
    const double seconds = m_scene->time() - std::exchange(m_readAt, m_scene->time());
    m_ledger.read(seconds, [&](Object object, const Change& change, const std::optional<Value>&) {
        const NetId id = m_roll.idOf(object);
        if (items.empty() || items.back().kind != Item::Kind::Values || items.back().object != id)
            items.push_back({Item::Kind::Values, id});
        items.back().values.push_back(change);
    });
    for (auto& [id, told] : m_states) {
        if (Changes now = statesOf(m_roll.find(id)); now != told)
            items.push_back({Item::Kind::States, id, {}, told = std::move(now)});
    }
    m_tracks.addChanges(m_scene->time(), step(), items);
}

Changes Publisher::statesOf(Object object) const
{
    Record record;
    logic::saveStates(m_world.service<logic::Runtime::Link>().runtime->roster.seatsOf(object.slot()), record);
    Changes states;
    for (const Record::Entry& entry : record.entries())
        states.push_back({entry.key, entry.value});
    return states;
}

void Publisher::addEndings(std::vector<Item>& items)
{
    for (const NetId id : std::exchange(m_ended, {}))
        items.push_back({Item::Kind::Ending, id});
}

void Publisher::addAll(std::vector<Item>& items) const
{
    for (Slot slot = m_world.first(); slot != noSlot; slot = m_world.next(slot)) {
        if (m_roll.idOf(m_world.at(slot)) != 0) {
            items.push_back(arrivalOf(m_world.at(slot)));
            m_tracks.addAll(m_world.at(slot), step(), items);
        }
    }
    for (const auto& [id, states] : m_states) {
        if (!states.empty())
            items.push_back({Item::Kind::States, id, {}, states});
    }
}

bool Publisher::isShared(ObjectId id) const
{
    const Object object = m_world.find(id);
    return object ? object.standing().isShared() : m_endedIds.contains(id);
}

std::vector<Roll::Entry> Publisher::objectsOf(int player) const
{
    std::vector<Roll::Entry> owned;
    for (const auto& [id, states] : m_states) {
        if (const Object object = m_roll.find(id); object.standing().player == player)
            owned.push_back({object, id});
    }
    return owned;
}

double Publisher::step() const
{
    return static_cast<double>(m_scene->timeScale()) / ticksPerSecond;
}

} // namespace kiln::net
