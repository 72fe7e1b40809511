#pragma once

#include "core/base/Text.h"
#include "logic/brick/Linker.h"
#include "physics/characters/Orders.h"
#include "physics/vehicles/DriveOrders.h"
#include "physics/vehicles/Vehicle.h"

namespace kiln::logic {

class DriveActuator {
public:
    static constexpr bool lasting = true;
    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<DriveActuator>& type)
    {
        type.name("Drive").doc("Works a [vehicle](movement.md#vehicles)'s controls. Several add up, and it coasts when "
                               "none acts. Values beyond 1 count as 1.");
        type.field("throttle", &DriveActuator::m_throttle)
            .slider(-1, 1)
            .doc("1 is forwards and -1 is backwards. Against the way that it moves, it brakes first.");
        type.field("steer", &DriveActuator::m_steer).slider(-1, 1).doc("1 is right and -1 is left.");
        type.field("brake", &DriveActuator::m_brake).min(0).slider(0, 1).doc("From 0 to 1.");
    }

    void link(Linker& linker)
    {
        m_orders = &linker.world().service<Orders<DriveOrders>>();
        linker.expectOfTarget("throttle", [](Object target) -> Result<> {
            if (target.find<Vehicle>())
                return {};
            return Error{{}, concat(labelOf(target), " needs a Vehicle component to be driven")};
        });
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const DriveOrders asked{m_throttle(call, subject), m_steer(call, subject), m_brake(call, subject)};
        if (call.failed())
            return;
        DriveOrders& orders = m_orders->give(subject.target);
        orders.throttle += asked.throttle;
        orders.steer += asked.steer;
        orders.brake += asked.brake;
    }

private:
    Param<float> m_throttle;
    Param<float> m_steer;
    Param<float> m_brake;

    Orders<DriveOrders>* m_orders = nullptr;
};

} // namespace kiln::logic
