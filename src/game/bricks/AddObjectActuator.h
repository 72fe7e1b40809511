#pragma once

#include "core/world/WorldSpace.h"
#include "game/scenes/Spawner.h"
#include "logic/brick/Linker.h"
#include "logic/brick/Param.h"

namespace kiln::logic {

class AddObjectActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<AddObjectActuator>& type)
    {
        type.name("AddObject")
            .doc("Adds a copy of a [prefab](prefabs.md) where its target is, turned the same way. The copy's logic "
                 "starts on the next tick.");
        type.field("prefab", &AddObjectActuator::m_prefab).asset(AssetKind::Prefab).doc("The file to copy.");
        type.field("life", &AddObjectActuator::m_life).min(0).unit("s").doc("When the copy ends; 0 is never.");
        type.field("offset", &AddObjectActuator::m_offset).unit("m").doc("From the target, along the target's axes.");
        type.field("turn", &AddObjectActuator::m_turn).unit("deg").doc("From the way that the target faces.");
        type.field("velocity", &AddObjectActuator::m_velocity).unit("m/s").doc("What it starts with.");
        type.field("spin", &AddObjectActuator::m_spin).unit("deg/s").doc("Likewise, for its angular velocity.");
        type.choice("velocity_axes", &AddObjectActuator::m_axes, {"local", "world"})
            .doc("Those of `velocity` and `spin`: the copy's own, or the world's.");
        type.field("scaled", &AddObjectActuator::m_isScaled)
            .doc("Whether it is scaled like the target's topmost parent, or like a target that has none.");
        type.field("attach", &AddObjectActuator::m_attaches).doc("Makes it a child of the target.");
    }

    void link(Linker& linker)
    {
        linker.require("prefab");
        m_spawner = &linker.world().service<Spawner>();
        m_setsVelocity = linker.has("velocity") || linker.has("spin");
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const Object target = subject.target;
        const glm::quat facing = worldRotation(target);
        Spawner::Order order{.path = m_prefab(call, subject), .life = m_life(call, subject), .giver = subject.owner};
        order.place.position = worldPosition(target) + facing * m_offset(call, subject);
        order.place.rotation = facing * glm::quat(glm::radians(m_turn(call, subject)));
        for (Object above = target; above && m_isScaled; above = above.parent())
            order.place.scale = above.read<Transform>().scale;
        if (m_attaches)
            order.parent = target;
        if (m_setsVelocity) {
            const glm::quat axes = m_axes == Axes::Local ? order.place.rotation : glm::identity<glm::quat>();
            order.velocity = {axes * m_velocity(call, subject), axes * m_spin(call, subject)};
        }
        if (call.failed())
            return;
        if (const Result<> taken = m_spawner->take(order); !taken)
            call.fail(taken.error().text());
    }

private:
    enum class Axes { Local, World };

    Param<std::string> m_prefab;
    Param<float> m_life;
    Param<glm::vec3> m_offset;
    Param<glm::vec3> m_turn;
    Param<glm::vec3> m_velocity;
    Param<glm::vec3> m_spin;
    Axes m_axes = Axes::Local;
    bool m_isScaled = true;
    bool m_attaches = false;

    bool m_setsVelocity = false;
    Spawner* m_spawner = nullptr;
};

} // namespace kiln::logic
