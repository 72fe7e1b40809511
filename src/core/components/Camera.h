#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

struct View;

struct Camera {
    enum class Projection { Perspective, Orthographic };
    enum class Place { Window, Split, Inset };
    enum class Split { SideBySide, Stacked };

    float fov = 60.0f;
    float nearClip = 0.1f;
    float farClip = 1000.0f;
    int priority = 0;
    Projection projection = Projection::Perspective;
    float height = 10.0f;
    Place place = Place::Window;
    Split split = Split::SideBySide;
    glm::vec4 area{0.73f, 0.03f, 0.25f, 0.3f};
    float aspect = 0.0f;

    /// `toWorld` has no scale.
    View viewFrom(const glm::mat4& toWorld) const;

    static void describe(TypeBuilder<Camera>& type);
};

} // namespace kiln
