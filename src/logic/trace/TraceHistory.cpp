#include "logic/trace/TraceHistory.h"

#include "core/base/Text.h"

namespace kiln::logic {
namespace {

std::uintptr_t keyOfName(Name name)
{
    return reinterpret_cast<std::uintptr_t>(&name.text());
}

} // namespace

const TraceEvent& TraceHistory::add(TraceEvent event)
{
    event.serial = ++m_serial;
    const void* object = &event.object.text();
    if (event.kind == TraceEvent::Kind::Property) {
        m_properties[{keyOfName(event.subject), object}] = m_serial;
        m_properties[{keyOfName(event.subject), &ObjectId().text()}] = m_serial;
    } else if (event.kind == TraceEvent::Kind::Brick) {
        m_bricks[{event.brick, object}] = m_serial;
        if (event.isPositive && !event.isRepeat)
            m_starts[{event.brick, object}] = m_serial;
    }
    if (m_events.size() == capacity)
        m_events.pop_front();
    if (m_serial % capacity == 0) {
        for (Index* index : {&m_bricks, &m_starts, &m_properties})
            std::erase_if(*index, [this](const auto& each) { return each.second + capacity < m_serial; });
    }
    return m_events.emplace_back(std::move(event));
}

const TraceEvent* TraceHistory::find(std::uint64_t serial) const
{
    return m_events.empty() || serial < m_events.front().serial || serial > m_serial
               ? nullptr
               : &m_events[serial - m_events.front().serial];
}

const TraceEvent* TraceHistory::find(const Index& index, std::uintptr_t key, ObjectId object) const
{
    const auto found = index.find({key, &object.text()});
    return found == index.end() ? nullptr : find(found->second);
}

const TraceEvent* TraceHistory::lastChange(Name property, ObjectId object) const
{
    return find(m_properties, keyOfName(property), object);
}

std::vector<const TraceEvent*> TraceHistory::chainOf(const TraceEvent& event) const
{
    // A count that feeds itself has a cause for every tick of the game.
    constexpr std::size_t longest = 60;
    std::vector<const TraceEvent*> chain{&event};
    for (const TraceEvent* cause = find(event.cause); cause && chain.size() < longest; cause = find(cause->cause)) {
        if (chain.size() > 1 && chain.back()->isRepeat && chain.back()->brick == cause->brick)
            chain.pop_back();
        chain.push_back(cause);
    }
    return chain;
}

std::string TraceHistory::describe(const TraceEvent& event) const
{
    if (event.kind == TraceEvent::Kind::Property)
        return concat(event.subject, " became ", event.detail,
                      event.cause == 0 ? ", by something other than a brick" : "");
    if (event.kind == TraceEvent::Kind::Message)
        return concat("sent \"", event.subject, '"', event.detail.empty() ? "" : " with \"" + event.detail + '"');
    const BrickRecord& brick = bricks.at(event.brick);
    const char* verb = brick.kind == BrickKind::Actuator     ? (event.isRepeat ? "went on" : "acted")
                       : brick.kind == BrickKind::Controller ? (event.isPositive ? "fired" : "ran, and started nothing")
                       : event.isRepeat ? "pulsed"
                                        : (event.isPositive ? "turned positive" : "turned negative");
    return concat(brick.title(), ' ', verb, event.detail);
}

} // namespace kiln::logic
