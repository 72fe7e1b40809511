#include "physics/vehicles/Mounts.h"

#include "physics/bodies/Collider.h"
#include "physics/vehicles/Wheel.h"

#include <BulletCollision/CollisionShapes/btCollisionShape.h>

#include <algorithm>

namespace kiln {
namespace {

void mountAtCorners(const Collider& vehicle, std::vector<Mount>& mounts)
{
    btVector3 low;
    btVector3 high;
    vehicle.getCollisionShape()->getAabb(btTransform::getIdentity(), low, high);
    const glm::vec3 middle = toGlm(low + high) / 2.0f;
    const glm::vec3 half = toGlm(high - low) / 2.0f;
    const float radius = std::max(half.y / 5, 0.01f);
    for (const float end : {1.0f, -1.0f}) {
        for (const float side : {-1.0f, 1.0f}) {
            const glm::vec3 corner(side * half.x, end * (half.y - radius), radius / 4 - half.z);
            mounts.push_back({{}, middle + corner, radius, end > 0 ? 1.0f : 0.0f});
        }
    }
}

float steeringOf(Wheel::Steering steering, bool isAhead)
{
    switch (steering) {
    case Wheel::Steering::On: return 1;
    case Wheel::Steering::Off: return 0;
    case Wheel::Steering::Reversed: return -1;
    default: return isAhead ? 1 : 0;
    }
}

} // namespace

void findMounts(const Collider& vehicle, std::vector<Mount>& mounts)
{
    mounts.clear();
    World& world = vehicle.object().world();
    const Slot root = vehicle.object().slot();
    const Column<Wheel>& wheels = world.column<Wheel>();
    bool hasWheels = false;
    float sumAlong = 0;
    for (Slot slot = world.next(root, root); slot != noSlot; slot = world.next(slot, root)) {
        const Wheel* wheel = world.parentOf(slot) == root ? wheels.find(slot) : nullptr;
        if (!wheel)
            continue;
        hasWheels = true;
        const Object object = world.at(slot);
        const glm::vec3 centre = object.read<Transform>().position * vehicle.setup().recipe.scale - vehicle.center()
                                 - glm::vec3(0, 0, wheel->lift);
        if (world.isAsleep(slot) || !isSimulable(centre))
            continue;
        mounts.push_back({object, centre, wheel->radius, 0, wheel->driven});
        sumAlong += centre.y;
    }
    for (Mount& mount : mounts)
        mount.steering =
            steeringOf(mount.wheel.read<Wheel>().steering, mount.centre.y > sumAlong / mounts.size() + 1e-3f);
    if (!hasWheels)
        mountAtCorners(vehicle, mounts);
}

/// Only changes are applied, so that the Transform can be edited in play and may hold any turn of the model's own.
void poseWheel(const Collider& vehicle, Object wheel, float lift, float steer, float roll)
{
    const Wheel before = wheel.read<Wheel>();
    const float turn = steer - glm::radians(before.steer);
    if (std::max({std::abs(lift - before.lift), std::abs(turn), std::abs(roll)}) < 1e-5f)
        return;

    const auto aboutZ = [](float radians) { return glm::angleAxis(radians, glm::vec3(0, 0, 1)); };
    auto& transform = wheel.write<Transform>();
    if (const float height = vehicle.setup().recipe.scale.z; height != 0)
        transform.position.z += (lift - before.lift) / height;
    transform.rotation = glm::normalize(aboutZ(steer) * glm::angleAxis(-roll, glm::vec3(1, 0, 0))
                                        * aboutZ(-glm::radians(before.steer)) * transform.rotation);
    auto& state = wheel.write<Wheel>();
    state.lift = lift;
    state.steer = glm::degrees(steer);
}

} // namespace kiln
