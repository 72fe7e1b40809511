#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln::logic {

/// The fields that every sensor has beside its own.
struct SensorOptions {
    bool pulse = false;
    bool falsePulse = false;
    int skip = 0;
    bool invert = false;
    bool tap = false;
    bool level = false;

    static void describe(TypeBuilder<SensorOptions>& type)
    {
        type.name("Sensor").doc("A sensor is positive or negative, and triggers its rules when that changes.");
        type.field("pulse", &SensorOptions::pulse).doc("Triggers again and again while positive.");
        type.field("false_pulse", &SensorOptions::falsePulse).doc("Triggers again and again while negative.");
        type.field("skip", &SensorOptions::skip).min(0).max(1e9).unit("ticks").doc("The pause between pulses.");
        type.field("invert", &SensorOptions::invert).doc("Swaps positive and negative.");
        type.field("tap", &SensorOptions::tap).doc("Stays positive only for the tick on which it triggers.");
        type.field("level", &SensorOptions::level).doc("Also triggers a rule when its state is entered.");
    }
};

} // namespace kiln::logic
