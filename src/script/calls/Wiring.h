#pragma once

#include "logic/run/RowSet.h"
#include "script/calls/Datum.h"

namespace kiln::logic {
class ActuatorRun;
class Cohort;
class SensorRun;
struct Site;
} // namespace kiln::logic

namespace kiln::script {

class Handles;

/// What a module knows a brick by: its name or, if it is written in place, its type.
std::string_view nameOfBrick(const logic::Site& site);

/// Each sensor's name, and what the operation "sensor" gives for it.
using Readings = std::vector<std::pair<std::string, Datum>>;

/// The bricks of one rule. Beyond the tick, they last only while Cohort::hold() is kept.
struct Wiring {
    logic::Cohort* cohort = nullptr;
    std::span<const logic::SensorRun* const> sensors;
    std::span<logic::ActuatorRun* const> actuators;

    StringList sensorNames() const;
    StringList actuatorNames() const;
    Datum read(std::size_t sensor, logic::Row row, Handles& handles) const;
    Readings readAll(logic::Row row, Handles& handles) const;
};

} // namespace kiln::script
