#include "physics/vehicles/RayCars.h"

#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/queries/Queries.h"

#include <BulletDynamics/Vehicle/btRaycastVehicle.h>

#include <algorithm>

namespace kiln {

/// It holds no state of its own from step to step, and may outlive its collider.
class RayCars::Rig final : private btVehicleRaycaster, private btRaycastVehicle {
public:
    Rig(const Physics& physics, const RayCar& car, Collider& collider)
        : btRaycastVehicle({}, &collider, this)
        , m_physics(physics)
        , m_car(car)
    {
        setCoordinateSystem(0, 2, 1);
    }

    bool isOn(const Collider* collider) const { return getRigidBody() == collider; }

    void advance(Collider& collider, float seconds)
    {
        m_wheelInfo.resize(0);
        for (const RayWheel& wheel : m_car.wheels) {
            btWheelInfo& info = addWheel(toBullet(wheel.mount - collider.center()), toBullet(wheel.down),
                                         toBullet(wheel.axle), wheel.length, wheel.radius, {}, false);
            info.m_suspensionStiffness = wheel.stiffness;
            info.m_wheelsDampingCompression = wheel.compression;
            info.m_wheelsDampingRelaxation = wheel.relaxation;
            info.m_frictionSlip = wheel.friction;
            info.m_rollInfluence = wheel.roll;
            info.m_steering = wheel.steering;
            info.m_engineForce = wheel.engine;
            info.m_brake = wheel.brake;
        }
        collider.activate(); // Nothing would wake it when the ground under its rays went away.
        updateVehicle(seconds);
    }

    float springLength(int wheel) const { return m_wheelInfo[wheel].m_raycastInfo.m_suspensionLength; }

private:
    void* castRay(const btVector3& from, const btVector3& to, btVehicleRaycasterResult& result) override
    {
        const auto isGround = [this](Object other) {
            return std::ranges::count(m_car.wheels, other, &RayWheel::object) == 0;
        };
        const QueryFilter filter{
            .mask = m_car.mask, .ignored = m_car.chassis, .accepts = isGround, .findsGhosts = false};
        const std::optional<QueryHit> hit = kiln::castRay(m_physics, toGlm(from), toGlm(to), filter);
        // A surface that the axle may point straight into has no direction to roll in.
        if (!hit || (from - to).normalized().dot(toBullet(hit->normal)) < 0.01f)
            return nullptr;
        result.m_hitPointInWorld = toBullet(hit->point);
        result.m_hitNormalInWorld = toBullet(hit->normal);
        result.m_distFraction = hit->distance / from.distance(to);
        return static_cast<btRigidBody*>(m_physics.collider(hit->object.slot()));
    }

    const Physics& m_physics;
    const RayCar& m_car;
};

namespace {

void placeRayWheel(RayWheel& wheel, const Collider& chassis, float springLength, float seconds)
{
    const Placement placement = chassis.placement();
    const glm::vec3 up = -wheel.down;
    const glm::quat steered = placement.rotation * glm::angleAxis(wheel.steering, up);
    const glm::vec3 ahead = glm::cross(up, wheel.axle);
    wheel.position = placement.position + placement.rotation * (wheel.mount + wheel.down * springLength);
    const btVector3 velocity =
        chassis.getVelocityInLocalPoint(toBullet(wheel.position) - chassis.getCenterOfMassPosition());
    wheel.rolled += glm::dot(toGlm(velocity), steered * ahead) * seconds / wheel.radius;
    wheel.rotation =
        steered * glm::angleAxis(-wheel.rolled, wheel.axle) * glm::quat_cast(glm::mat3(wheel.axle, ahead, up));
    if (wheel.object && Placement{wheel.position, wheel.rotation}.isUsable()) {
        setWorldPosition(wheel.object, wheel.position);
        setWorldRotation(wheel.object, wheel.rotation);
    }
}

} // namespace

RayCars::RayCars(World& /*world*/) {}
RayCars::~RayCars() = default;

void RayCars::add(int id, Object chassis)
{
    m_cars[id] = {{.chassis = chassis}, nullptr};
}

void RayCars::remove(int id)
{
    m_cars.erase(id);
}

RayCar* RayCars::find(int id)
{
    const auto found = m_cars.find(id);
    return found != m_cars.end() && found->second.car.chassis ? &found->second.car : nullptr;
}

void RayCars::beforeStep(const Physics& physics, float seconds)
{
    std::erase_if(m_cars, [](const auto& each) { return !each.second.car.chassis; });
    for (auto& [id, entry] : m_cars) {
        Collider* collider = physics.collider(entry.car.chassis.slot());
        if (!collider || collider->kind() != BodyKind::Dynamic) {
            entry.rig.reset();
            continue;
        }
        if (!entry.rig || !entry.rig->isOn(collider))
            entry.rig = std::make_unique<Rig>(physics, entry.car, *collider);
        entry.rig->advance(*collider, seconds);
    }
}

void RayCars::afterStep(const Physics& physics, float seconds)
{
    for (auto& [id, entry] : m_cars) {
        for (std::size_t index = 0; entry.rig && index < entry.car.wheels.size(); ++index) {
            placeRayWheel(entry.car.wheels[index], *physics.collider(entry.car.chassis.slot()),
                          entry.rig->springLength(static_cast<int>(index)), seconds);
        }
    }
}

} // namespace kiln
