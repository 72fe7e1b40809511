#include "logic/time/Lives.h"

#include "core/components/Life.h"
#include "logic/run/Cohort.h"

namespace kiln::logic {
namespace {

std::uint8_t bitOf(Moment moment)
{
    return 1U << static_cast<unsigned>(moment);
}

} // namespace

bool Lives::isAt(Object object, Moment moment, std::uint64_t tick) const
{
    if (object.slot() >= m_entries.size())
        return false;
    const Entry& entry = m_entries[object.slot()];
    return entry.object == object && entry.tick == tick && (entry.moments & bitOf(moment)) != 0;
}

void Lives::admit()
{
    m_entries.resize(m_world.slotCount());
    m_world.structureChanges().drain(m_structureChanges, [this](Slot slot) {
        const Object object = m_world.at(slot);
        if (!object)
            return;
        if (m_entries[slot].object == object)
            return m_moved.push_back(slot);
        m_entries[slot] = {.object = object, .isNew = true};
        m_world.setAsleep(slot, shouldSleep(slot));
        m_rising.push_back(object);
    });
}

void Lives::begin(const Tick& tick)
{
    const auto raise = [&](Slot slot, Moment moment) {
        stamp(slot, moment, tick.number);
        m_events.raise(slot, signal(moment));
    };
    // One that was taken from its ending parent at the last moment lives on.
    for (const Object object : std::exchange(m_ending, {})) {
        if (object) {
            m_entries[object.slot()].isEnding = false;
            m_rising.push_back(object);
        }
    }
    for (const Object object : std::exchange(m_rising, {})) {
        if (!object)
            continue;
        if (std::exchange(m_entries[object.slot()].isNew, false)) {
            raise(object.slot(), Moment::Created);
            raise(object.slot(), Moment::Init);
        }
        if (!m_world.isAsleep(object.slot()))
            raise(object.slot(), Moment::Awake);
    }
    countDown(tick.seconds);
}

/// Counting marks a Life as changed, which brings it back in the next tick. So the others are never visited.
void Lives::countDown(float seconds)
{
    // A lifetime of whole ticks must not gain one through rounding.
    constexpr double slack = 1e-6;
    Column<Life>& lives = m_world.column<Life>();
    lives.changes().drain(m_countedLives, [&](Slot slot) {
        if (!lives.has(slot) || lives.read(slot).remaining <= 0 || m_world.isAsleep(slot))
            return;
        double& remaining = lives.write(slot).remaining;
        remaining = remaining - seconds < slack ? 0.0 : remaining - seconds;
        if (remaining == 0)
            m_world.destroyLater(m_world.at(slot));
    });
}

Lives::Partings Lives::findPartings()
{
    admit();
    Partings partings;
    m_world.column<Life>().changes().drain(m_lifeChanges, [&](Slot slot) { followSleep(slot, partings.sleeping); });
    for (const Slot slot : std::exchange(m_moved, {}))
        followSleep(slot, partings.sleeping);

    for (const Object doomed : m_world.doomed()) {
        if (!doomed || m_entries[doomed.slot()].isEnding)
            continue;
        for (Slot slot = doomed.slot(); slot != noSlot; slot = m_world.next(slot, doomed.slot())) {
            if (std::exchange(m_entries[slot].isEnding, true))
                continue;
            partings.ending.push_back(m_world.at(slot));
            if (!m_world.isAsleep(slot))
                partings.sleeping.push_back(m_world.at(slot));
        }
    }
    m_ending.insert(m_ending.end(), partings.ending.begin(), partings.ending.end());
    return partings;
}

void Lives::announce(Moment moment, std::span<const Object> objects, std::uint64_t tick)
{
    for (const Object object : objects) {
        stamp(object.slot(), moment, tick);
        m_events.raiseNow(object.slot(), signal(moment));
    }
}

void Lives::announceStop(const Seat& seat)
{
    seat.cohort->wakeRow(seat.row, signal(Moment::Deinit), Timing::Now);
}

bool Lives::shouldSleep(Slot slot) const
{
    const Column<Life>& lives = m_world.column<Life>();
    for (; slot != noSlot; slot = m_world.parentOf(slot)) {
        if (const Life* life = lives.find(slot); life && life->asleep)
            return true;
    }
    return false;
}

void Lives::followSleep(Slot root, std::vector<Object>& sleeping)
{
    if (!m_world.isAlive(root) || shouldSleep(root) == m_world.isAsleep(root))
        return;
    for (Slot slot = root; slot != noSlot; slot = m_world.next(slot, root)) {
        const bool asleep = shouldSleep(slot);
        if (asleep == m_world.isAsleep(slot))
            continue;
        setAsleep(slot, asleep);
        if (!m_entries[slot].isEnding)
            (asleep ? sleeping : m_rising).push_back(m_world.at(slot));
    }
}

void Lives::setAsleep(Slot slot, bool asleep)
{
    m_world.setAsleep(slot, asleep);
    if (Column<Life>& lives = m_world.column<Life>(); !asleep && lives.has(slot))
        lives.write(slot); // For countDown().
    for (const Seat& seat : m_roster.seatsOf(slot))
        seat.cohort->setAsleep(seat.row, asleep);
}

void Lives::stamp(Slot slot, Moment moment, std::uint64_t tick)
{
    Entry& entry = m_entries[slot];
    entry.moments = (std::exchange(entry.tick, tick) == tick ? entry.moments : 0) | bitOf(moment);
}

} // namespace kiln::logic
