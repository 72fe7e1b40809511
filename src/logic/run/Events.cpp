#include "logic/run/Events.h"

#include "core/input/Input.h"
#include "core/world/Tick.h"
#include "logic/run/Cohort.h"
#include "logic/run/ObjectIndex.h"
#include "logic/run/Roster.h"

namespace kiln::logic {
namespace {

void wakeEveryRow(const std::vector<Signal::Listener>& listeners, Timing timing = Timing::ComingTick)
{
    for (const Signal::Listener& listener : listeners)
        listener.cohort->wakeSensor(listener.sensor, timing);
}

void raiseForAll(const Signal& signal)
{
    wakeEveryRow(signal.forOwner);
    wakeEveryRow(signal.forAnyObject);
}

} // namespace

std::span<const Mailbox::Letter> Mailbox::addressedTo(Slot reader) const
{
    const auto found = m_addressed.find(reader);
    return found != m_addressed.end() ? found->second : std::span<const Letter>();
}

Signal& Events::condition(const std::string& name, std::function<bool(const Tick&)> holds)
{
    return m_conditions.try_emplace(name, Condition{std::move(holds)}).first->second.signal;
}

Signal& Events::changes(const ChangeSet& changes)
{
    const auto found = std::ranges::find(m_watches, &changes, &Watch::changes);
    return found != m_watches.end() ? found->signal : m_watches.emplace_back(Watch{&changes}).signal;
}

void Events::dispatchInput(const Tick& tick, bool everything)
{
    for (const Key key : tick.input.changedKeys()) {
        if (const auto found = m_keys.find(key); found != m_keys.end())
            raiseForAll(found->second);
    }
    if (everything) {
        for (const auto& [key, signal] : m_keys)
            raiseForAll(signal);
    }
    for (const auto& [name, condition] : m_conditions) {
        if (everything || condition.holds(tick))
            raiseForAll(condition.signal);
    }
}

void Events::dispatch(const Tick& tick)
{
    dispatchInput(tick, std::exchange(m_distrustsInput, false));
    for (const Input* guest : tick.guests) {
        if (guest)
            dispatchInput({tick.number, tick.seconds, *guest, tick.inbox, tick.outbox, tick.random, tick.time}, false);
    }
    for (Watch& watch : m_watches)
        dispatchChanges(watch);

    for (Mailbox* mailbox : m_filled) {
        mailbox->m_toAll.clear();
        mailbox->m_addressed.clear();
    }
    m_filled.clear();
    for (const Message& message : tick.inbox) {
        deliver(message, message.subject);
        if (!message.subject.empty())
            deliver(message, {});
    }
}

void Events::raise(Slot slot, const Signal& signal, Timing timing) const
{
    if (!signal.forOwner.empty())
        raiseFor(slot, signal, timing);
    wakeEveryRow(signal.forAnyObject, timing);
}

void Events::raiseFor(Slot slot, const Signal& signal, Timing timing) const
{
    for (const Seat& seat : m_roster.seatsOf(slot))
        seat.cohort->wakeRow(seat.row, signal, timing);
}

void Events::dispatchChanges(Watch& watch) const
{
    bool changed = false;
    watch.changes->drain(watch.reader, [&](Slot slot) {
        changed = true;
        if (!watch.signal.forOwner.empty())
            raiseFor(slot, watch.signal);
    });
    if (changed)
        wakeEveryRow(watch.signal.forAnyObject);
}

void Events::deliver(const Message& message, const std::string& subject)
{
    const auto found = m_mailboxes.find(subject);
    if (found == m_mailboxes.end())
        return;
    Mailbox& mailbox = found->second;
    const bool wasEmpty = mailbox.m_toAll.empty() && mailbox.m_addressed.empty();
    if (wasEmpty) {
        m_filled.push_back(&mailbox);
        wakeEveryRow(mailbox.signal.forAnyObject);
    }

    const Mailbox::Letter letter{&message, m_world.find(message.from)};
    const auto hand = [&](Slot reader) {
        mailbox.m_addressed[reader].push_back(letter);
        raiseFor(reader, mailbox.signal);
    };
    if (!message.only.empty()) {
        if (const Object reader = m_world.find(message.only); reader && reader.name() == message.to)
            hand(reader.slot());
    } else if (!message.to.empty()) {
        std::ranges::for_each(m_objects.named(message.to).members(), hand);
    } else {
        mailbox.m_toAll.push_back(letter);
        if (mailbox.m_toAll.size() == 1)
            wakeEveryRow(mailbox.signal.forOwner);
    }
}

} // namespace kiln::logic
