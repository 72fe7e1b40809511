#include "physics/debug/ColliderDrawing.h"

#include "game/SceneContext.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/debug/Colliders.h"
#include "physics/debug/Outlines.h"
#include "physics/joints/Joint.h"
#include "physics/navigation/Navigation.h"

#include <algorithm>

namespace kiln::physics {

ColliderDrawing::ColliderDrawing(const SceneContext& context)
    : m_context(context)
    , m_ticket(context.world.service<DebugLines>().add(std::bind_front(&ColliderDrawing::paint, this)))
{}

bool ColliderDrawing::isWanted() const
{
    const World& world = m_context.world;
    const Column<Colliders>& switches = world.column<Colliders>();
    return m_context.options.drawsColliders || std::ranges::any_of(switches.owners(), [&](Slot slot) {
               return switches.read(slot).draw && !world.isAsleep(slot);
           });
}

void ColliderDrawing::paint(std::vector<DrawLine>& lines) const
{
    if (!isWanted())
        return;
    World& world = m_context.world;
    const Physics& physics = world.service<Physics>();
    for (const Slot slot : world.column<Body>().owners()) {
        if (const Collider* collider = physics.collider(slot)) {
            const bool rests = collider->kind() == BodyKind::Dynamic && !collider->isActive();
            outlineShape(collider->setup().recipe, collider->placement(),
                         colorOf(collider->kind()) * (rests ? 0.6f : 1.0f), lines);
        }
    }
    for (const Slot slot : world.column<Joint>().owners()) {
        if (!world.isAsleep(slot))
            outlineJoint(world.at(slot), lines);
    }
    world.service<navigation::Navigation>().draw(lines);
}

} // namespace kiln::physics
