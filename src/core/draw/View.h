#pragma once

#include "core/base/Bounds.h"

namespace kiln {

struct Segment {
    glm::vec3 from{0.0f};
    glm::vec3 to{0.0f};
};

/// Where a picture is taken from. The picture's shape comes from what it is drawn into.
struct View {
    glm::mat4 toWorld{1.0f}; ///< The eye looks along its -Z with its Y up. No scale.
    float fov = 60.0f;       ///< Vertical, in degrees.
    float nearClip = 0.1f;
    float farClip = 1000.0f;
    float orthographicHeight = 0.0f; ///< In metres. Above 0, there is no perspective.
    float stretch = 1.0f;            ///< How much wider than in life things look.

    /// With Z up and no roll. Straight up or down, Y is up in the picture.
    static View lookingAt(glm::vec3 eye, glm::vec3 target);

    /// Shows all of a box from the front right and above, with clip planes to suit.
    static View framing(const Bounds& bounds, float aspect, float fov = 35.0f);

    glm::vec3 position() const { return toWorld[3]; }
    glm::vec3 forward() const { return -toWorld[2]; }
    glm::mat4 viewMatrix() const;
    glm::mat4 projection(float aspect) const; ///< To OpenGL's clip space. `aspect` is width over height.
    glm::mat4 worldToClip(float aspect) const { return projection(aspect) * viewMatrix(); }
    /// From the near plane to the far one, through a point of the picture that is from -1 to 1 with Y up.
    Segment rayThrough(glm::vec2 point, float aspect) const;
};

} // namespace kiln
