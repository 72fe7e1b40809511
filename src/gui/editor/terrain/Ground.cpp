#include "gui/editor/terrain/Ground.h"

#include "game/draw/Stage.h"
#include "game/terrain/TerrainLibrary.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"
#include "gui/editor/viewport/math/Geometry.h"
#include "gui/editor/viewport/math/Projection.h"

namespace kiln {

std::optional<Ground> Ground::of(Workspace& workspace)
{
    World& world = workspace.stage().world();
    const Object object = workspace.selection().empty() ? Object() : world.find(workspace.selection().back());
    const Terrain* terrain = object ? object.find<Terrain>() : nullptr;
    if (!terrain)
        return std::nullopt;
    const Location user = workspace.stage().instance().locate(object.slot(), {"Terrain", "file"});
    const TerrainLibrary::File& file = world.service<TerrainLibrary>().file(terrain->file, user);
    const glm::mat4 toWorld = world.worldMatrix(object.slot()) * terrain->toObject(file.map->cells);
    return Ground{object.id(), object.slot(), *terrain, file.map, file.fault, toWorld};
}

std::optional<glm::vec3> Ground::pointAt(const Projection& projection, glm::vec2 pixel) const
{
    const Ray ray = projection.rayThrough(pixel);
    const glm::mat4 toMap = glm::inverse(toWorld);
    return map->hit(toMap * glm::vec4(ray.origin, 1.0f), toMap * glm::vec4(ray.direction, 0.0f));
}

glm::vec2 Ground::radiusFor(float size) const
{
    const glm::vec2 cell(glm::length(toWorld[0]), glm::length(toWorld[1]));
    return glm::clamp(size / 2 / cell, 1.0f, 4.0f * Heightmap::mostCells);
}

void Ground::paintRing(OverlayPainter& painter, const Projection& projection, glm::vec2 center, float size) const
{
    // The brush has half its strength at the inner ring.
    for (const auto& [share, color] : {std::pair(1.0f, theme::text), std::pair(0.5f, theme::accent)}) {
        const glm::vec2 radius = radiusFor(size) * share;
        std::vector<glm::vec3> ring = circle(glm::vec3(center, 0.0f), {radius.x, 0.0f, 0.0f}, {0.0f, radius.y, 0.0f});
        for (glm::vec3& point : ring)
            point = toWorld * glm::vec4(point.x, point.y, map->heightAt(glm::vec2(point)), 1.0f);
        painter.drawWire(ring, projection, color);
    }
}

} // namespace kiln
