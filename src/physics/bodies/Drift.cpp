#include "physics/bodies/Drift.h"

#include "core/components/Attachment.h"
#include "core/components/Velocity.h"
#include "core/world/WorldSpace.h"
#include "physics/BulletMath.h"
#include "physics/bodies/Body.h"

namespace kiln {

void drift(World& world, float seconds)
{
    const Column<Velocity>& velocities = world.column<Velocity>();
    const Column<Body>& bodies = world.column<Body>();
    const Column<Attachment>& attachments = world.column<Attachment>();
    Column<Transform>& transforms = world.column<Transform>();

    for (const Slot slot : velocities.owners()) {
        const Body* body = bodies.find(slot);
        if (body && falls(body->kind))
            continue;
        const bool isRoot = world.parentOf(slot) == noSlot;
        if (world.isAsleep(slot) || world.standingOf(slot).role == Standing::Role::Followed
            || (!isRoot && attachments.has(slot)))
            continue;

        const Object object(world, slot);
        const Velocity& velocity = velocities.read(slot);
        if (const glm::vec3 step = velocity.linear * seconds; step != glm::vec3(0.0f) && isSimulable(step)) {
            if (isRoot)
                transforms.write(slot).position += step;
            else
                setWorldPosition(object, worldPosition(object) + step);
        }
        if (const float spin = glm::length(velocity.angular); std::isnormal(spin)) {
            const glm::quat turn = glm::angleAxis(glm::radians(spin) * seconds, velocity.angular / spin);
            setWorldRotation(object, turn * worldRotation(object));
        }
    }
}

} // namespace kiln
