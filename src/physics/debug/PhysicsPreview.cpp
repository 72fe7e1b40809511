#include "physics/debug/PhysicsPreview.h"

#include "core/scene/SceneInstance.h"
#include "core/world/WorldSpace.h"
#include "logic/run/ObjectIndex.h"
#include "physics/debug/Outlines.h"
#include "physics/joints/Joint.h"
#include "physics/navigation/Scenery.h"
#include "physics/navigation/TiledMesh.h"
#include "physics/shapes/ShapeFitter.h"

#include <algorithm>

namespace kiln {
namespace {

/// How far from its object a navigation mesh is shown.
constexpr float previewTiles = 6.0f;

} // namespace

struct PhysicsPreview::State {
    State(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics)
        : context{instance, instance.world(), assets, diagnostics, options, {}}
    {}

    /// Empty if the object would have no collider.
    std::optional<std::pair<ShapeRecipe, Placement>> shapeOf(Object object)
    {
        const Body* body = object ? object.find<Body>() : nullptr;
        const Placement placement = body ? Placement::of(object) : Placement();
        if (!body || !body->enabled || !placement.isUsable() || hostOf(object))
            return std::nullopt;
        std::vector<Slot> parts;
        return std::pair(fitter.fit(object, placement.scale, parts), placement);
    }

    void updateScenery()
    {
        World& world = context.world;
        for (Slot slot = 0; slot < world.slotCount(); ++slot) {
            const Body* body = world.column<Body>().find(slot);
            if (const auto shape =
                    body && navigation::isScenery(body->kind, body->ghost) ? shapeOf(world.at(slot)) : std::nullopt)
                scenery.put(slot, shape->first, shape->second, body->kind == BodyKind::Walkway);
            else
                scenery.remove(slot);
        }
    }

    void drawMesh(Object object, std::vector<DrawLine>& lines)
    {
        const auto& settings = object.read<NavMesh>();
        if (!mesh || mesh->settings() != settings || mesh->tileCount() > navigation::TiledMesh::mostTiles / 8)
            mesh.emplace(settings, std::bind_front(&navigation::Scenery::collect, &scenery));
        updateScenery();
        for (const Bounds& area : scenery.takeChanges())
            mesh->forget(area);

        const Bounds whole = scenery.bounds();
        const glm::vec3 here = worldPosition(object);
        const float reach = previewTiles * mesh->tileSize();
        if (Placement{here}.isUsable())
            mesh->build(Bounds{glm::max(whole.min, here - reach), glm::min(whole.max, here + reach)});
        mesh->draw(lines);
    }

    GameOptions options;
    SceneContext context;
    ShapeFitter fitter{context};
    navigation::Scenery scenery;
    std::optional<navigation::TiledMesh> mesh;
};

bool PhysicsPreview::isAvailable()
{
    return ComponentRegistry::instance().find(typeOf<Body>().name) != nullptr;
}

PhysicsPreview::PhysicsPreview(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics)
    : m_state(std::make_unique<State>(instance, assets, diagnostics))
{}

PhysicsPreview::~PhysicsPreview() = default;

std::vector<DrawLine> PhysicsPreview::draw(std::span<const Slot> objects)
{
    World& world = m_state->context.world;
    world.service<logic::ObjectIndex>().refresh();
    m_state->fitter.dropReloadedModels();
    std::vector<DrawLine> lines;
    bool hasMesh = false;
    for (const Slot slot : objects) {
        const Object object = world.at(slot);
        if (const auto shape = m_state->shapeOf(object))
            physics::outlineShape(shape->first, shape->second, physics::colorOf(object.read<Body>().kind), lines);
        if (object.find<Joint>())
            physics::outlineJoint(object, lines);
        if (object.find<NavMesh>() && !std::exchange(hasMesh, true))
            m_state->drawMesh(object, lines);
    }
    return lines;
}

} // namespace kiln
