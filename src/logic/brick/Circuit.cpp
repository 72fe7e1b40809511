#include "logic/brick/Circuit.h"

#include "logic/run/Cohort.h"

namespace kiln::logic {

Word Circuit::sensor(std::size_t index, std::size_t word) const
{
    return m_sensors[index]->values().word(word);
}

Object Circuit::turnTo(Row row)
{
    m_call.sensors.clear();
    for (const SensorRun* sensor : m_sensors)
        m_call.sensors.push_back(sensor->values().has(row));
    return m_call.cohort.owner(row);
}

void Circuit::send(std::size_t word, Word positive, Word negative)
{
    for (ActuatorRun* actuator : m_actuators)
        actuator->receive(m_call, m_sensors, word, positive, negative);
}

} // namespace kiln::logic
