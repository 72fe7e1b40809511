#include "physics/bodies/ColliderBuilder.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "core/components/Velocity.h"
#include "core/scene/SceneInstance.h"
#include "logic/expression/Operand.h"
#include "physics/Physics.h"

namespace kiln {

ColliderBuilder::ColliderBuilder(const SceneContext& context)
    : m_context(context)
    , m_physics(context.world.service<Physics>())
    , m_fitter(context)
{}

std::vector<Slot> ColliderBuilder::update(Slot slot)
{
    const Object object = m_context.world.at(slot);
    const Body* body = object ? object.find<Body>() : nullptr;
    if (!body || !body->enabled || m_context.world.isAsleep(slot) || hostOf(object)) {
        remove(slot);
        return {};
    }
    Placement placement = Placement::of(object);
    if (!placement.isUsable() || !isSimulable(body->size * placement.scale)
        || !isSimulable(body->offset * placement.scale)) {
        m_context.diagnostics.warning({m_context.instance.locate(slot, {"Body", "kind"}),
                                       concat(logic::labelOf(object), " is too far away or too large to collide")});
        remove(slot);
        return {};
    }

    const Collider* old = m_physics.colliderOf(object);
    if (old && old->setup().recipe.suits(placement.scale))
        placement.scale = old->setup().recipe.scale;

    std::vector<Slot> parts;
    Collider::Setup setup{actingKind(object), orReport(m_physics.layers().membership(body->layers), slot, "layers", 1),
                          orReport(m_physics.layers().mask(body->mask), slot, "mask", allLayers),
                          m_fitter.fit(object, placement.scale, parts), body->ghost};
    if (setup.kind == BodyKind::Walkway) // Nothing meets or finds what is in no layer.
        setup.layers = setup.mask = 0;
    if (old && old->setup() == setup)
        return parts;

    const bool wasDynamic = old && old->kind() == BodyKind::Dynamic;
    auto made = std::make_unique<Collider>(object, std::move(setup), placement);
    made->hasTravelled = old && old->hasTravelled;
    made->isTagged = !object.read<Identity>().tags.empty();
    made->tune(*body, m_physics.gravity());
    remove(slot);
    m_physics.add(std::move(made));
    handOver(object, wasDynamic);
    return parts;
}

void ColliderBuilder::remove(Slot slot) const
{
    Column<Velocity>& velocities = m_context.world.column<Velocity>();
    if (m_physics.collider(slot) && velocities.has(slot))
        velocities.write(slot).imposedLinear = velocities.write(slot).imposedAngular = glm::vec3(0.0f);
    m_physics.remove(slot);
}

/// The Velocity of a dynamic body is always true, so a new Collider starts from it.
void ColliderBuilder::handOver(Object object, bool wasDynamic) const
{
    Collider& collider = *m_physics.collider(object.slot());
    if (collider.kind() == BodyKind::Dynamic) {
        const Velocity& velocity = object.write<Velocity>();
        collider.agreed = {velocity.linear, velocity.angular};
        collider.setSpeeds(collider.agreed);
    } else if (wasDynamic) {
        object.write<Velocity>() = {}; // Or it would drift on, or shoot off when it is let go.
    }
}

void ColliderBuilder::checkMask(Slot slot) const
{
    const Body* body = m_context.world.column<Body>().find(slot);
    if (const auto fault = body ? m_physics.layers().findMisspelling(body->mask) : std::nullopt)
        m_context.diagnostics.warning({m_context.instance.locate(slot, {"Body", "mask"}), *fault});
}

LayerMask ColliderBuilder::orReport(std::optional<LayerMask> bits, Slot slot, Name field, LayerMask fallback) const
{
    if (!bits)
        m_context.diagnostics.error({m_context.instance.locate(slot, {"Body", field}), Layers::tooMany()});
    return bits.value_or(fallback);
}

} // namespace kiln
