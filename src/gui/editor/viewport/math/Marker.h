#pragma once

#include "core/world/Column.h"
#include "gui/editor/viewport/math/Projection.h"

#include <vector>

namespace kiln {

class Extractor;
class World;

/// Stands in the picture for an object that would not be seen otherwise.
struct Marker {
    enum class Kind { Empty, Camera, Sun, PointLight, SpotLight, Emitter, Probe };

    Slot slot = noSlot;
    Kind kind = Kind::Empty;
    glm::vec3 position{0.0f};
};

/// A marker on screen. Sizes are in pixels.
struct MarkerShape {
    static constexpr float iconRadius = 13.0f;
    static constexpr float dotRadius = 3.0f;

    Marker marker;
    glm::vec2 pixel{0.0f};
    bool isDot = false; ///< In a crowd, where icons would bury each other and the scene.

    float radius() const { return isDot ? dotRadius : iconRadius; }
};

/// One for each light and camera, and for each other object that has a place in the world but draws nothing.
std::vector<Marker> findMarkers(const World& world, const Extractor& extractor);

/// Of those that are in the picture.
std::vector<MarkerShape> markerShapes(std::span<const Marker> markers, const Projection& projection);

/// Lines in world space that show a sun's direction, a light's range or cone, a camera's frustum, an emitter's shape,
/// a probe's box or an empty's axes.
std::vector<std::vector<glm::vec3>> markerLines(const Marker& marker, const World& world, const Projection& projection);

} // namespace kiln
