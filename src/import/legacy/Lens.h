#pragma once

#include "import/legacy/blend/Struct.h"

#include <cmath>

namespace kiln::legacy {

/// How the numbers of one of Blender's cameras become Kiln's, which measure a picture's height.
struct Lens {
    float heightShare = 1.0f;  ///< The picture's height over the side that Blender measures.
    float sensorHeight = 0.0f; ///< In millimetres.

    static Lens of(Struct camera, glm::vec2 window)
    {
        // The sensor spans the picture's longer side, unless the camera names one.
        enum { FitsHorizontally = 1, FitsVertically = 2 };
        const int fit = camera.integer("sensor_fit");
        const bool isUpright = fit == FitsVertically || (fit != FitsHorizontally && window.y > window.x);
        const float share = isUpright ? 1.0f : window.y / window.x;
        const float sensor =
            fit == FitsVertically ? camera.number("sensor_y", 18.0f) : camera.number("sensor_x", 32.0f);
        return {share, sensor * share};
    }

    /// In degrees, for a focal length in millimetres.
    float fovAt(float focalLength) const { return glm::degrees(2 * std::atan2(sensorHeight / 2, focalLength)); }
};

} // namespace kiln::legacy
