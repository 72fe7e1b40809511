#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

namespace kiln {

/// A colour ramp's option `stops` is a list of these, each written [position, red, green, blue] or with alpha too.
struct RampStop {
    float position = 0.0f;
    glm::vec4 color{1.0f};

    bool operator==(const RampStop&) const = default;
};

/// At least one, by position. The error's message follows the option's name.
Result<std::vector<RampStop>> readRampStops(const Value& value);
/// As a file has them: by position, one on each line.
Value rampStopsValue(std::vector<RampStop> stops);

} // namespace kiln
