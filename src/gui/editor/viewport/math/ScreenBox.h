#pragma once

#include "core/base/Bounds.h"
#include "gui/editor/viewport/math/Projection.h"

namespace kiln {

/// A rectangle dragged out to select things, in pixels.
struct ScreenBox {
    glm::vec2 min{0.0f};
    glm::vec2 max{0.0f};

    static ScreenBox between(glm::vec2 a, glm::vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

    bool contains(glm::vec2 pixel) const
    {
        return pixel.x >= min.x && pixel.x <= max.x && pixel.y >= min.y && pixel.y <= max.y;
    }

    /// Whether the middle of an object is in the box. One that reaches beyond the box on all sides, as a floor
    /// does, is the backdrop of what is meant, and is not caught.
    bool catches(const Bounds& object, const Projection& projection) const;
};

} // namespace kiln
