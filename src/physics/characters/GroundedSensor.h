#pragma once

#include "core/base/Text.h"
#include "core/world/Tags.h"
#include "logic/brick/Linker.h"
#include "physics/bodies/Body.h"
#include "physics/characters/Footings.h"
#include "physics/vehicles/Vehicle.h"

namespace kiln::logic {

class GroundedSensor {
public:
    static void describe(TypeBuilder<GroundedSensor>& type)
    {
        type.name("Grounded")
            .doc("Is positive while a character or a vehicle stands on something, which is the `hit`.");
        type.field("with", &GroundedSensor::m_with).doc("A tag that the ground must have.");
    }

    void link(Linker& linker)
    {
        m_footings = &linker.world().service<Footings>();
        linker.wakeOn(m_footings->changes());
        linker.markAsTest();
        linker.expectTag("with", m_with);
        linker.expectOfTarget("with", [](Object target) -> Result<> {
            const auto* body = target.find<Body>();
            if (target.find<Vehicle>() || (body && body->kind == BodyKind::Character))
                return {};
            return Error{{}, concat(labelOf(target), " is neither a character nor a vehicle, so it is never Grounded")};
        });
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const Hit* ground = m_footings->of(probe.target.slot());
        if (!ground || !ground->object || !passesFilter(ground->object, m_with(call, probe)))
            return {};
        probe.found(*ground);
        return {.positive = true};
    }

private:
    Param<std::string> m_with;
    const Footings* m_footings = nullptr;
};

} // namespace kiln::logic
