#include "logic/run/Events.h"

#include "core/input/Input.h"
#include "core/world/Tick.h"
#include "logic/run/Cohort.h"
#include "logic/run/ObjectIndex.h"
#include "logic/run/Roster.h"

namespace kiln::logic {
namespace {

void wakeEveryRow(const std::vector<Signal::Listener>& listeners)
{
    for (const Signal::Listener& listener : listeners)
        listener.cohort->wakeSensor(listener.sensor);
}

void raiseForAll(const Signal& signal)
{
    wakeEveryRow(signal.forOwner);
    wakeEveryRow(signal.forAnyObject);
}

} // namespace

std::optional<Object> Mailbox::senderTo(Slot reader) const
{
    const auto found = m_addressed.find(reader);
    return found != m_addressed.end() ? found->second : m_toAll;
}

Signal& Events::changes(const ChangeSet& changes)
{
    const auto found = std::ranges::find(m_watches, &changes, &Watch::changes);
    return found != m_watches.end() ? found->signal : m_watches.emplace_back(Watch{&changes}).signal;
}

void Events::dispatch(const Tick& tick)
{
    for (const Key key : tick.input.changedKeys()) {
        if (const auto found = m_keys.find(key); found != m_keys.end())
            raiseForAll(found->second);
    }
    for (Watch& watch : m_watches)
        dispatchChanges(watch);

    for (Mailbox* mailbox : m_filled) {
        mailbox->m_toAll.reset();
        mailbox->m_addressed.clear();
    }
    m_filled.clear();
    for (const Message& message : tick.inbox) {
        deliver(message, message.subject);
        deliver(message, {});
    }
}

void Events::raiseFor(Slot slot, const Signal& signal) const
{
    for (const Seat& seat : m_roster.seatsOf(slot))
        seat.cohort->wakeRow(seat.row, signal);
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
    const bool wasEmpty = !mailbox.m_toAll && mailbox.m_addressed.empty();
    if (wasEmpty) {
        m_filled.push_back(&mailbox);
        wakeEveryRow(mailbox.signal.forAnyObject);
    }

    const Object sender = m_world.find(message.from);
    if (message.to.empty()) {
        if (!std::exchange(mailbox.m_toAll, sender))
            wakeEveryRow(mailbox.signal.forOwner);
        return;
    }
    for (const Slot slot : m_objects.named(message.to).slots()) {
        mailbox.m_addressed[slot] = sender;
        raiseFor(slot, mailbox.signal);
    }
}

} // namespace kiln::logic
