#include "script/calls/Wiring.h"

#include "logic/run/Cohort.h"
#include "script/calls/Handles.h"

namespace kiln::script {

std::string_view nameOfBrick(const logic::Site& site)
{
    // As in "sensor 'jump'" and "the test 'n > 1'".
    const std::string_view label = site.label;
    const std::size_t quote = label.find('\'');
    return quote == std::string_view::npos ? label : label.substr(quote + 1, label.size() - quote - 2);
}

StringList Wiring::sensorNames() const
{
    StringList names;
    for (const logic::SensorRun* sensor : sensors)
        names.emplace_back(nameOfBrick(sensor->spec().site));
    return names;
}

StringList Wiring::actuatorNames() const
{
    StringList names;
    for (const logic::ActuatorRun* actuator : actuators)
        names.emplace_back(nameOfBrick(actuator->spec().site));
    return names;
}

Datum Wiring::read(std::size_t sensor, logic::Row row, Handles& handles) const
{
    const logic::SensorRun& run = *sensors[sensor];
    std::vector<logic::Hit> hits;
    if (run.values().has(row))
        run.findHits(row, hits);
    Datum::List objects;
    Datum::List bodies;
    Datum::List points;
    for (const logic::Hit& hit : hits) {
        objects.push_back(handles.datumOf(hit.object));
        bodies.emplace_back(Value(hit.body));
        points.emplace_back(Value(hit.point));
    }
    return Datum::List{Value(run.values().has(row)), Value(run.triggered() && run.triggers().has(row)), objects, bodies,
                       points};
}

Readings Wiring::readAll(logic::Row row, Handles& handles) const
{
    Readings readings;
    for (std::string& name : sensorNames())
        readings.emplace_back(std::move(name), read(readings.size(), row, handles));
    return readings;
}

} // namespace kiln::script
