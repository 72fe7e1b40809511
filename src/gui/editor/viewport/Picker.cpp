#include "gui/editor/viewport/Picker.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/Viewpoint.h"
#include "gui/editor/viewport/draw/SceneCanvas.h"
#include "gui/editor/viewport/math/Geometry.h"
#include "gui/editor/viewport/math/ScreenBox.h"
#include "render/Renderer.h"

namespace kiln {
namespace {

bool isLocked(const Workspace& workspace, ObjectId id)
{
    const SceneObject* object = workspace.scene().find(id);
    while (object && !workspace.locked().contains(object->id))
        object = workspace.scene().find(object->parent);
    return object != nullptr;
}

} // namespace

Picker::Picker(Workspace& workspace, const Viewpoint& viewpoint, SceneCanvas* canvas)
    : m_workspace(&workspace)
    , m_viewpoint(&viewpoint)
    , m_canvas(canvas)
{
    const auto forget = [this] { m_markers.reset(); };
    connect(&workspace, &Workspace::stageChanged, this, forget);
    connect(&workspace, &Workspace::runningChanged, this, forget);
    connect(&workspace, &Workspace::documentReplaced, this, forget);
}

std::span<const Marker> Picker::markers() const
{
    if (!m_markersVisible)
        return {};
    if (!m_markers)
        m_markers = findMarkers(m_workspace->stage().world(), m_workspace->stage().extractor());
    return *m_markers;
}

std::vector<ObjectId> Picker::objectsAt(glm::vec2 pixel) const
{
    std::multimap<float, Marker> byDistance;
    for (const MarkerShape& shape : markerShapes(markers(), m_viewpoint->projection())) {
        if (const float distance = glm::distance(shape.pixel, pixel); distance <= shape.radius() + 1.0f)
            byDistance.emplace(distance, shape.marker);
    }

    std::vector<ObjectId> objects;
    bool onlyEmpties = true;
    for (const auto& [distance, marker] : byDistance) {
        objects.push_back(objectFor(marker.slot));
        onlyEmpties = onlyEmpties && marker.kind == Marker::Kind::Empty;
    }
    if (const ObjectId mesh = onlyEmpties ? meshAt(pixel) : ObjectId(); !mesh.empty())
        objects.push_back(mesh);
    std::erase_if(objects, [this](ObjectId id) { return isLocked(*m_workspace, id); });
    return objects;
}

std::vector<ObjectId> Picker::objectsIn(const ScreenBox& box) const
{
    const Projection projection = m_viewpoint->projection();
    Stage& stage = m_workspace->stage();
    const World& world = stage.world();
    std::vector<ObjectId> objects;
    for (const Marker& marker : markers()) {
        if (box.catches({marker.position, marker.position}, projection))
            objects.push_back(objectFor(marker.slot));
    }
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        if (box.catches(stage.extractor().boundsOf(slot), projection))
            objects.push_back(objectFor(slot));
    }
    std::erase_if(objects, [this](ObjectId id) { return isLocked(*m_workspace, id); });
    return objects;
}

ObjectId Picker::meshAt(glm::vec2 pixel) const
{
    const std::optional<PickHit> hit = hitAt(pixel);
    return hit ? objectFor(hit->owner) : ObjectId();
}

/// A prefab's part is picked as its instance, since the scene does not hold it.
ObjectId Picker::objectFor(Slot slot) const
{
    const World& world = m_workspace->stage().world();
    while (!m_workspace->scene().find(world.idOf(slot)) && world.parentOf(slot) != noSlot)
        slot = world.parentOf(slot);
    return world.idOf(slot);
}

glm::vec3 Picker::pointAt(glm::vec2 pixel) const
{
    const Projection projection = m_viewpoint->projection();
    const EditorCamera& camera = m_viewpoint->camera();
    const Ray ray = projection.rayThrough(pixel);
    const float pivotDepth = projection.isOrthographic() ? projection.depthOf(camera.pivot()) : camera.distance();

    glm::vec3 point = ray.at(pivotDepth);
    if (const std::optional<PickHit> hit = hitAt(pixel)) {
        point = hit->position;
    } else if (const auto ground = ray.hitPlane(glm::vec3(0.0f), {0.0f, 0.0f, 1.0f})) {
        // Near the horizon, the ground is too far off for anything on it to be seen.
        if (glm::distance(*ground, point) < camera.distance() * 8.0f)
            point = *ground;
    }
    // Digits finer than a pixel are noise.
    const double step = decadeBelow(projection.metresPerPixel(point));
    return {roundTo(point.x, step), roundTo(point.y, step), roundTo(point.z, step)};
}

std::optional<PickHit> Picker::hitAt(glm::vec2 pixel) const
{
    return m_canvas ? m_canvas->pick(pixel) : std::nullopt;
}

} // namespace kiln
