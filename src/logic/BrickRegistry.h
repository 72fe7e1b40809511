#pragma once

#include "core/reflect/TypeInfo.h"

#include <deque>

namespace kiln {

enum class BrickKind { Sensor, Controller, Actuator };

/// "sensor", "controller" or "actuator".
std::string_view nameOf(BrickKind kind);

struct BrickType {
    BrickKind kind = BrickKind::Sensor;
    const TypeInfo* type = nullptr;
};

/// Every kind of brick in this program.
class BrickRegistry {
public:
    static BrickRegistry& instance();

    const std::deque<BrickType>& all() const { return m_all; }

    /// The fields that every sensor has beside its own.
    static const TypeInfo& sensorOptions();

private:
    BrickRegistry();

    std::deque<BrickType> m_all;
};

} // namespace kiln
