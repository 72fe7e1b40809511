#include "physics/vehicles/Chassis.h"

#include "physics/Physics.h"
#include "physics/bodies/Collider.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kiln {
namespace {

constexpr float walkingPace = 0.5f;  // m/s
constexpr float coastingDrag = 1.5f; // m/s²
constexpr float steerRate = 5.0f;    // From straight to full lock, per second.

} // namespace

Chassis::Chassis(const Physics& physics, Collider& collider)
    : btRaycastVehicle({}, &collider, this)
    , m_physics(physics)
    , m_collider(collider)
{
    setCoordinateSystem(0, 2, 1);
}

void Chassis::prepare(const Vehicle& tuning, const DriveOrders& orders, float seconds)
{
    m_tuning = tuning;
    m_orders = {std::clamp(orders.throttle, -1.0f, 1.0f), std::clamp(orders.steer, -1.0f, 1.0f),
                std::min(orders.brake, 1.0f)};
    mountWheels();
    steer(m_orders.steer, seconds);
    m_collider.activate(); // Nothing would wake it when the ground under its rays went away.
}

void Chassis::advance(float seconds)
{
    m_ground.reset();
    workPedals(seconds);
    updateVehicle(seconds);
    holdOnSlope(seconds);
}

void Chassis::poseWheels()
{
    for (int i = 0; i < getNumWheels(); ++i) {
        btWheelInfo& wheel = m_wheelInfo[i];
        const float roll = std::exchange(wheel.m_rotation, 0.0f);
        const float lift = m_tuning.travel - wheel.m_raycastInfo.m_suspensionLength;
        if (m_mounts[i].wheel && isSimulable({lift, roll, 0.0f}))
            poseWheel(m_collider, m_mounts[i].wheel, lift, wheel.m_steering, roll);
    }
}

void Chassis::mountWheels()
{
    findMounts(m_collider, m_mounts);
    const int count = static_cast<int>(m_mounts.size());
    if (count != getNumWheels()) {
        m_wheelInfo.clear();
        for (int i = 0; i < count; ++i)
            addWheel({0, 0, 0}, {0, 0, -1}, {1, 0, 0}, 1, 1, {}, false);
    }

    // Bullet multiplies stiffness and damping by the whole mass. The springs are longer by as much as that weight
    // squeezes them, so that the wheels stand where they were put.
    const float frequency = 2 * std::numbers::pi_v<float> * m_tuning.spring;
    const float sag = m_collider.getGravity().length() / (frequency * frequency);
    for (int i = 0; i < count; ++i) {
        btWheelInfo& wheel = m_wheelInfo[i];
        wheel.m_chassisConnectionPointCS = toBullet(m_mounts[i].centre + glm::vec3(0, 0, m_tuning.travel));
        wheel.m_wheelsRadius = m_mounts[i].radius;
        wheel.m_suspensionRestLength1 = m_tuning.travel + sag;
        wheel.m_maxSuspensionTravelCm = wheel.m_suspensionRestLength1 * 100;
        wheel.m_suspensionStiffness = frequency * frequency / count;
        wheel.m_wheelsDampingCompression = wheel.m_wheelsDampingRelaxation = 2 * m_tuning.damping * frequency / count;
        wheel.m_maxSuspensionForce = m_collider.getMass() * 200 / count; // About 20 g.
        wheel.m_frictionSlip = m_tuning.grip;
        wheel.m_rollInfluence = m_tuning.roll;
    }
}

void Chassis::steer(float wanted, float seconds)
{
    m_steer += std::clamp(wanted - m_steer, -steerRate * seconds, steerRate * seconds);
    if (m_mounts.empty())
        return;

    // A turn at this angle takes most of the grip that there is.
    const auto [rear, front] = std::ranges::minmax(m_mounts, {}, [](const Mount& mount) { return mount.centre.y; });
    const float sideways = 0.8f * m_tuning.grip * m_collider.getGravity().length();
    const float bearable = std::atan2((front.centre.y - rear.centre.y) * sideways, forwardSpeed() * forwardSpeed());
    const float lock = std::min(glm::radians(m_tuning.maxSteer), bearable);
    for (int i = 0; i < getNumWheels(); ++i)
        setSteeringValue(-m_steer * lock * m_mounts[i].steering, i);
}

void Chassis::workPedals(float seconds)
{
    const float throttle = m_orders.throttle;
    const float speed = throttle < 0 ? -forwardSpeed() : forwardSpeed(); // The way that the throttle asks for.
    const float brake = std::max(m_orders.brake, speed < -walkingPace ? std::abs(throttle) : 0.0f);

    const float limit = throttle < 0 ? m_tuning.reverseSpeed : m_tuning.topSpeed;
    const float power = limit > 0 && brake == 0 ? std::clamp((limit - speed) / (0.2f * limit), 0.0f, 1.0f) : 0.0f;
    const float force = m_collider.getMass() * m_tuning.acceleration * throttle * power;
    const float slowing = std::max(brake * m_tuning.braking, force == 0 ? coastingDrag : 0.0f);

    const auto driven = std::ranges::count(m_mounts, true, &Mount::driven);
    for (int i = 0; i < getNumWheels(); ++i) {
        applyEngineForce(m_mounts[i].driven ? force / driven : 0.0f, i);
        setBrake(m_collider.getMass() * slowing * seconds / getNumWheels(), i); // Bullet takes this as an impulse.
    }
}

/// Bullet's tyres only answer the speed that there is, so gravity would have a parked vehicle creep downhill.
void Chassis::holdOnSlope(float seconds)
{
    if (!m_ground || m_orders.throttle != 0 || m_collider.getLinearVelocity().length() > walkingPace)
        return;
    const glm::vec3 gravity = toGlm(m_collider.getGravity());
    const float pressing = -glm::dot(gravity, m_ground->normal);
    const glm::vec3 downhill = gravity + m_ground->normal * pressing;
    if (glm::length(downhill) < pressing * std::min(m_tuning.grip, 1.0f))
        m_collider.applyCentralImpulse(toBullet(-downhill * m_collider.getMass() * seconds));
}

/// Bullet eases the lean in turns by `roll`. This does the same for the pitch under the engine and the brakes, which
/// would stand a short vehicle on its nose.
void Chassis::updateFriction(btScalar seconds)
{
    const float before = forwardSpeed();
    btRaycastVehicle::updateFriction(seconds);
    if (!m_ground)
        return;
    const float impulse = (forwardSpeed() - before) * m_collider.getMass();
    const float height = axis(2).dot(m_collider.getCenterOfMassPosition() - toBullet(m_ground->point));
    m_collider.applyTorqueImpulse(axis(0) * (-impulse * height * (1 - m_tuning.roll)));
}

void* Chassis::castRay(const btVector3& from, const btVector3& to, btVehicleRaycasterResult& result)
{
    const QueryFilter filter{
        .ignored = m_collider.object(),
        .accepts = [this](Object other) { return m_collider.meets(*m_physics.collider(other.slot())); },
        .findsGhosts = false};
    const std::optional<QueryHit> hit = kiln::castRay(m_physics, toGlm(from), toGlm(to), filter);
    // A surface that the axle points straight into has no direction to roll in.
    if (!hit || axis(2).dot(toBullet(hit->normal)) < 0.1f)
        return nullptr;
    result.m_hitPointInWorld = toBullet(hit->point);
    result.m_hitNormalInWorld = toBullet(hit->normal);
    result.m_distFraction = hit->distance / from.distance(to);
    if (!m_ground)
        m_ground = hit;
    return static_cast<btRigidBody*>(m_physics.collider(hit->object.slot()));
}

btVector3 Chassis::axis(int index) const
{
    return m_collider.getWorldTransform().getBasis().getColumn(index);
}

float Chassis::forwardSpeed() const
{
    return axis(1).dot(m_collider.getLinearVelocity());
}

} // namespace kiln
