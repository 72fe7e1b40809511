#pragma once

#include <array>

namespace kiln {

/// What differs between drivers and bears on users' shaders. The defaults are the least that OpenGL 4.0 promises.
struct DriverLimits {
    bool hasTessellation = true;
    int geometryVertices = 256;                      ///< That one run of a geometry stage may emit,
    int geometryComponents = 1024;                   ///< and the numbers in all of them together.
    std::array<int, 5> samplers{16, 16, 16, 16, 16}; ///< By ShaderStage.
    int textureUnits = 80;

    /// Those of the current context.
    static DriverLimits current();
};

} // namespace kiln
