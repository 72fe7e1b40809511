#pragma once

#include <glm/glm.hpp>

namespace kiln {

/// A thin unlit line that explains the scene and is no part of it. It shows faintly through whatever hides it.
struct DrawLine {
    /// Laid out as the renderer uploads it.
    struct End {
        glm::vec3 position{0.0f}; ///< In world space.
        glm::vec3 color{1.0f};    ///< sRGB.
    };

    End from;
    End to;
};

} // namespace kiln
