#pragma once

#include <string_view>

namespace kiln {

enum class BrickKind { Sensor, Controller, Actuator };

constexpr std::string_view nameOf(BrickKind kind)
{
    switch (kind) {
    case BrickKind::Sensor: return "sensor";
    case BrickKind::Controller: return "controller";
    case BrickKind::Actuator: return "actuator";
    }
    return {};
}

} // namespace kiln
