#pragma once

#include "logic/run/Observer.h"
#include "logic/trace/BrickTimes.h"
#include "logic/trace/TraceHistory.h"

#include <unordered_set>

namespace kiln::logic {

/// Writes down what the logic of a game does, why, and how long it takes, for as long as it lives.
class Trace final : private Observer {
public:
    /// Of a brick or a property in one tick. Beyond that, only the objects in `watched` are traced.
    static constexpr std::size_t mostObjects = 100;

    /// `game` is the game-wide World. `now` gives the game's tick.
    Trace(World& game, std::function<std::uint64_t()> now);
    ~Trace() override;
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    /// Notes the properties of a scene that have changed outside its bricks.
    void catchUp(World& scene);

    /// Why a brick last failed for an object. Null if it never has.
    const std::string* faultOf(std::size_t brick, ObjectId object) const;

    TraceHistory history;
    BrickTimes times;
    std::unordered_set<ObjectId> watched;

private:
    void beginTick(Runtime& runtime) override;
    void beginBrick(const Tick& tick) override;
    void sensed(const Cohort& cohort, const SensorRun& sensor) override;
    void decided(const Cohort& cohort, const RuleSpec& rule, const RowSet& triggered) override;
    void acted(const Cohort& cohort, const ActuatorRun& actuator) override;
    void started(std::size_t word, Word rows) override { m_started[word] |= rows; }
    void aimed(Row row, std::span<const Occasion> occasions) override;
    void failed(const Cohort& cohort, const Site& site, Row row, const std::string& reason) override;

    /// Ends the brick's timing, and gives the rows that are to be traced.
    std::vector<Row> endBrick(const Cohort& cohort, const Site& site, const RowSet* rows);
    TraceEvent eventOf(const Cohort& cohort, const Site& site, Row row);
    std::uint64_t causeOfSensor(const SensorRun& sensor, Object owner, const Hit* hit) const;
    std::uint64_t causeOfActuator(const Cohort& cohort, const ActuatorRun& actuator, ObjectId owner);
    void noteEffects(const Cohort& cohort);
    void noteProperties(World& world);

    World* m_game;
    std::function<std::uint64_t()> m_now;
    std::map<std::pair<std::size_t, const void*>, std::string> m_faults;

    // Of the brick that is running.
    const Tick* m_tick = nullptr;
    std::int64_t m_start = 0;
    std::size_t m_mailBefore = 0;
    std::unordered_map<std::size_t, Word> m_started;
    std::unordered_map<Row, std::vector<Object>> m_targets;
    std::unordered_map<ObjectId, std::uint64_t> m_blamed; ///< By owner or target: the event that has worked on it.
    std::uint64_t m_firstEvent = 0;
};

/// A timer changes on every tick, which is no event.
bool isTimer(Object object, Name property);

} // namespace kiln::logic
