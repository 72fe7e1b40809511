#pragma once

#include "physics/queries/Queries.h"
#include "physics/vehicles/DriveOrders.h"
#include "physics/vehicles/Mounts.h"
#include "physics/vehicles/Vehicle.h"

#include <BulletDynamics/Vehicle/btRaycastVehicle.h>

namespace kiln {

/// Bullet's ray-cast vehicle on one dynamic Collider, which must outlive it.
class Chassis final : private btVehicleRaycaster, private btRaycastVehicle {
public:
    Chassis(const Physics& physics, Collider& collider);

    /// Before the step. The wheels are read afresh each time, so any edit to them just works.
    void prepare(const Vehicle& tuning, const DriveOrders& orders, float seconds);
    /// Applies the springs and tyres for one part of the step.
    void advance(float seconds);
    /// After the step.
    void poseWheels();

    /// Under the first wheel that is down.
    const std::optional<QueryHit>& ground() const { return m_ground; }

private:
    void* castRay(const btVector3& from, const btVector3& to, btVehicleRaycasterResult& result) override;
    void updateFriction(btScalar seconds) override;

    void mountWheels();
    void steer(float wanted, float seconds);
    void workPedals(float seconds);
    void holdOnSlope(float seconds);
    btVector3 axis(int index) const;
    float forwardSpeed() const;

    const Physics& m_physics;
    Collider& m_collider;
    Vehicle m_tuning;
    DriveOrders m_orders;
    std::vector<Mount> m_mounts;
    float m_steer = 0.0f; ///< From -1 to 1. It trails the orders, since keys are all or nothing.
    std::optional<QueryHit> m_ground;
};

} // namespace kiln
