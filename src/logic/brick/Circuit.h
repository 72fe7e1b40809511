#pragma once

#include "logic/brick/Brick.h"

namespace kiln::logic {

class ActuatorRun;
class SensorRun;

/// One rule of a Cohort: the sensors that its controller reads, and the actuators that it sends events to.
class Circuit {
public:
    Circuit(BrickCall& call, const RowSet& triggered, std::span<const SensorRun* const> sensors,
            std::span<ActuatorRun* const> actuators)
        : m_call(call)
        , m_triggered(triggered)
        , m_sensors(sensors)
        , m_actuators(actuators)
    {}

    // For a controller that sends its actuators events of their own.
    BrickCall& call() const { return m_call; }
    const RowSet& triggered() const { return m_triggered; }
    std::span<const SensorRun* const> sensors() const { return m_sensors; }
    std::span<ActuatorRun* const> actuators() const { return m_actuators; }

    std::size_t sensorCount() const { return m_sensors.size(); }
    /// The rows of one word for which a sensor is positive.
    Word sensor(std::size_t index, std::size_t word) const;

    /// Asks `decide(word)` which rows are positive, for each word in which any row is triggered.
    template <class Decide> void decideWords(const Decide& decide)
    {
        for (std::size_t word = 0; word < m_triggered.wordCount(); ++word) {
            if (const Word triggered = m_triggered.word(word)) {
                const Word positive = decide(word) & triggered;
                send(word, positive, triggered & ~positive);
            }
        }
    }

    /// Asks `decide(call, owner)` for each triggered object, with its sensors' values in `call.sensors`.
    template <class Decide> void decideEach(const Decide& decide)
    {
        decideWords([&](std::size_t word) {
            Word positive = 0;
            forEachRow(word, m_triggered.word(word), [&](Row row) {
                if (decide(m_call, turnTo(row)))
                    positive |= RowSet::bitOf(row);
                m_call.finish(row);
            });
            return positive;
        });
    }

private:
    Object turnTo(Row row);
    void send(std::size_t word, Word positive, Word negative);

    BrickCall& m_call;
    const RowSet& m_triggered;
    std::span<const SensorRun* const> m_sensors;
    std::span<ActuatorRun* const> m_actuators;
};

} // namespace kiln::logic
