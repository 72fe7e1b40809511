#include "gui/editor/viewport/math/Marker.h"

#include "core/components/Camera.h"
#include "core/components/Environment.h"
#include "core/components/Filter.h"
#include "core/components/Hud.h"
#include "core/components/Light.h"
#include "core/components/Lightmap.h"
#include "core/components/ReflectionProbe.h"
#include "core/interface/Cards.h"
#include "core/particles/ParticleTrack.h"
#include "core/particles/Particles.h"
#include "core/world/World.h"
#include "game/draw/Extractor.h"
#include "gui/editor/viewport/math/Geometry.h"
#include "gui/editor/viewport/math/ScreenBox.h"

#include <cmath>

namespace kiln {
namespace {

using Lines = std::vector<std::vector<glm::vec3>>;

template <class... Components> bool hasAny(const World& world, Slot slot)
{
    return (world.column<Components>().has(slot) || ...);
}

std::optional<Marker::Kind> kindOf(Slot slot, const World& world, const Extractor& extractor)
{
    if (world.column<Camera>().has(slot))
        return Marker::Kind::Camera;
    if (const Light* light = world.column<Light>().find(slot)) {
        switch (light->kind) {
        case LightKind::Sun: return Marker::Kind::Sun;
        case LightKind::Point: return Marker::Kind::PointLight;
        case LightKind::Spot: return Marker::Kind::SpotLight;
        }
    }
    if (world.column<Particles>().has(slot))
        return Marker::Kind::Emitter;
    if (world.column<ReflectionProbe>().has(slot))
        return Marker::Kind::Probe;
    const bool placeless =
        hasAny<Environment, Lightmap, Filter, Hud, HudLabel, HudBar, HudImage, HudButton, HudMenu, HudTheme>(world,
                                                                                                             slot);
    if (placeless || !extractor.boundsOf(slot).empty())
        return std::nullopt;
    return Marker::Kind::Empty;
}

// The shapes are made in the object's space without its scale, which lights and cameras ignore.

constexpr glm::vec3 origin(0.0f);
constexpr glm::vec3 x(1.0f, 0.0f, 0.0f);
constexpr glm::vec3 y(0.0f, 1.0f, 0.0f);
constexpr glm::vec3 z(0.0f, 0.0f, 1.0f);

Lines axesLines(float size)
{
    return {{-x * size, x * size}, {-y * size, y * size}, {-z * size, z * size}};
}

Lines sunLines(float length)
{
    const float radius = length * 0.12f;
    const glm::vec3 tip = -z * length;
    Lines lines{circle(origin, x * radius, y * radius), {origin, tip}};
    for (const glm::vec3 side : {x, y, -x, -y}) {
        lines.push_back({side * radius, side * radius + tip * 0.7f});
        lines.push_back({tip, tip * 0.92f + side * radius * 0.3f});
    }
    return lines;
}

Lines sphereLines(float radius)
{
    return {circle(origin, x * radius, y * radius), circle(origin, y * radius, z * radius),
            circle(origin, z * radius, x * radius)};
}

Lines coneLines(const Light& light)
{
    const float half = glm::radians(light.angle) * 0.5f;
    const float radius = light.range * std::sin(half);
    const glm::vec3 base = -z * light.range * std::cos(half);
    Lines lines{circle(base, x * radius, y * radius)};
    for (const glm::vec3 side : {x, y, -x, -y})
        lines.push_back({origin, base + side * radius});
    return lines;
}

Lines frustumLines(const Camera& camera, float size)
{
    constexpr float aspect = 16.0f / 9.0f;
    const float half = glm::radians(camera.fov) * 0.5f;
    const glm::vec3 middle = -z * size * std::cos(half);
    const bool isFlat = camera.projection == Camera::Projection::Orthographic;
    const glm::vec3 up = y * (isFlat ? camera.height / 2 : size * std::sin(half));
    const glm::vec3 right = x * up.y * aspect;
    const std::array corners{middle + right + up, middle - right + up, middle - right - up, middle + right - up};
    // The triangle says which way is up.
    const glm::vec3 top = middle + up * 1.1f;
    Lines lines{{top - right * 0.3f, top + up * 0.4f, top + right * 0.3f, top - right * 0.3f}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        lines.push_back({isFlat ? corners[i] - middle : origin, corners[i], corners[(i + 1) % corners.size()]});
    return lines;
}

Lines boxLines(glm::vec3 half)
{
    Lines lines(2);
    for (const glm::vec3 corner : {x + y, y - x, -x - y, x - y, x + y}) {
        lines[0].push_back((corner - z) * half);
        lines[1].push_back((corner + z) * half);
        lines.push_back({lines[0].back(), lines[1].back()});
    }
    lines.pop_back();
    return lines;
}

/// Where particles start, which follows the object's scale, and the way that they go.
Lines emitterLines(const Particles& emitter, glm::vec3 scale, float length)
{
    using Shape = Particles::Shape;
    Lines lines;
    if (emitter.shape == Shape::Sphere)
        lines = sphereLines(emitter.radius);
    else if (emitter.shape == Shape::Box)
        lines = boxLines(emitter.box / 2.0f);
    else if (emitter.shape != Shape::Point)
        lines = {circle(origin, x * emitter.radius, y * emitter.radius)};
    for (auto& line : lines)
        std::ranges::for_each(line, [scale](glm::vec3& point) { point *= scale; });

    if (emitter.shape != Shape::Cone) {
        lines.push_back({origin, length * (emitter.direction == origin ? z : glm::normalize(emitter.direction))});
        return lines;
    }
    const float half = glm::radians(emitter.angle) * 0.5f;
    for (const glm::vec3 side : {x, y, -x, -y}) {
        const glm::vec3 rim = side * emitter.radius * scale;
        lines.push_back({rim, rim + length * (side * std::sin(half) + z * std::cos(half))});
    }
    return lines;
}

Lines localLines(const Marker& marker, const World& world, float metresPerPixel)
{
    switch (marker.kind) {
    case Marker::Kind::Empty: return axesLines(metresPerPixel * 40.0f);
    case Marker::Kind::Camera: return frustumLines(world.column<Camera>().read(marker.slot), metresPerPixel * 130.0f);
    case Marker::Kind::Sun: return sunLines(metresPerPixel * 170.0f);
    case Marker::Kind::PointLight: return sphereLines(world.column<Light>().read(marker.slot).range);
    case Marker::Kind::SpotLight: return coneLines(world.column<Light>().read(marker.slot));
    case Marker::Kind::Probe: return boxLines(world.column<ReflectionProbe>().read(marker.slot).size / 2.0f);
    case Marker::Kind::Emitter:
        return emitterLines(world.column<Particles>().read(marker.slot),
                            EmitterPose::of(world.worldMatrix(marker.slot)).scale, metresPerPixel * 130.0f);
    }
    return {};
}

} // namespace

std::vector<Marker> findMarkers(const World& world, const Extractor& extractor)
{
    std::vector<Marker> markers;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        if (const auto kind = kindOf(slot, world, extractor))
            markers.push_back({slot, *kind, world.worldMatrix(slot)[3]});
    }
    return markers;
}

std::vector<MarkerShape> markerShapes(std::span<const Marker> markers, const Projection& projection)
{
    constexpr float reach = MarkerShape::iconRadius;
    constexpr int mostIconsTogether = 5;

    // Crowds are counted in a grid, with a spare cell all round. Each marker counts in the cells beside its own too.
    const auto cellOf = [](glm::vec2 pixel) { return glm::ivec2(pixel / reach + 2.0f); };
    const glm::ivec2 cells = cellOf(projection.size() + reach) + 2;
    std::vector<int> crowds(cells.x * cells.y);
    const auto crowdIn = [&](glm::ivec2 cell) -> int& { return crowds[cell.y * cells.x + cell.x]; };

    const ScreenBox picture{glm::vec2(-reach), projection.size() + reach};
    std::vector<MarkerShape> shapes;
    for (const Marker& marker : markers) {
        const auto pixel = projection.project(marker.position);
        if (!pixel || !picture.contains(*pixel))
            continue;
        shapes.push_back({marker, *pixel});
        for (int i = 0; i < 9; ++i)
            ++crowdIn(cellOf(*pixel) + glm::ivec2(i % 3, i / 3) - 1);
    }
    for (MarkerShape& shape : shapes)
        shape.isDot = crowdIn(cellOf(shape.pixel)) > mostIconsTogether;
    return shapes;
}

Lines markerLines(const Marker& marker, const World& world, const Projection& projection)
{
    glm::mat3 axes(marker.kind == Marker::Kind::Probe ? glm::mat4(1.0f) : world.worldMatrix(marker.slot));
    for (int i = 0; i < 3; ++i)
        axes[i] = axes[i] == origin ? origin : glm::normalize(axes[i]);

    Lines lines = localLines(marker, world, projection.metresPerPixel(marker.position));
    for (auto& line : lines) {
        for (glm::vec3& point : line)
            point = marker.position + axes * point;
    }
    return lines;
}

} // namespace kiln
