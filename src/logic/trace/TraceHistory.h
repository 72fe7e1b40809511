#pragma once

#include "core/scene/ObjectId.h"
#include "logic/trace/BrickTable.h"

#include <map>

namespace kiln::logic {

/// One thing that happened to one object.
struct TraceEvent {
    enum class Kind { Brick, Property, Message };

    Kind kind = Kind::Brick;
    bool isPositive = true;
    bool isRepeat = false; ///< A pulse, or a lasting actuator that goes on.
    std::size_t brick = 0; ///< In the BrickTable.
    ObjectId object;
    Name label;         ///< The object's name.
    Name subject;       ///< A property's name, or a message's subject.
    std::string detail; ///< A property's value, a message's body, or what a brick has found or acted on.
    std::uint64_t cause = 0;
    std::uint64_t serial = 0; ///< From 1.
    std::uint64_t tick = 0;
};

/// The latest events of a game, each with its cause.
class TraceHistory {
public:
    /// Beyond this many, the oldest are dropped.
    static constexpr std::size_t capacity = 500'000;

    BrickTable bricks;

    const TraceEvent& add(TraceEvent event);
    const std::deque<TraceEvent>& events() const { return m_events; }

    // These are null if there is none, or it has been dropped.
    const TraceEvent* find(std::uint64_t serial) const;
    const TraceEvent* lastOf(std::size_t brick, ObjectId object) const { return find(m_bricks, brick, object); }
    /// The last one that was positive and no repeat.
    const TraceEvent* lastStartOf(std::size_t brick, ObjectId object) const { return find(m_starts, brick, object); }
    const TraceEvent* lastChange(Name property, ObjectId object) const;
    /// Of any object.
    const TraceEvent* lastChange(Name property) const { return lastChange(property, {}); }

    /// The event, its cause, that one's, and so on, without the repeats between them.
    std::vector<const TraceEvent*> chainOf(const TraceEvent& event) const;
    std::string describe(const TraceEvent& event) const;

private:
    using Index = std::map<std::pair<std::uintptr_t, const void*>, std::uint64_t>;

    const TraceEvent* find(const Index& index, std::uintptr_t key, ObjectId object) const;

    std::deque<TraceEvent> m_events;
    std::uint64_t m_serial = 0;
    Index m_bricks;
    Index m_starts;
    Index m_properties;
};

} // namespace kiln::logic
