#pragma once

#include "logic/brick/Linker.h"

namespace kiln {
class Physics;
}

namespace kiln::logic {

class ImpulseActuator {
public:
    static constexpr bool lasting = false;
    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<ImpulseActuator>& type)
    {
        type.name("Impulse").doc("Gives a dynamic body or a character one blow. Other targets take no notice.");
        type.field("push", &ImpulseActuator::m_push).unit("N s").doc("Adds this, over the mass, to its velocity.");
        type.field("twist", &ImpulseActuator::m_twist).unit("N m s").doc("Sets a dynamic body spinning.");
        type.choice("axes", &ImpulseActuator::m_axes, {"local", "world"}).doc("Those of `push` and `twist`.");
        type.field("at", &ImpulseActuator::m_at)
            .unit("m")
            .doc("Where in the world it is pushed, such as `hit.point`. Left out, at its centre.");
    }

    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    enum class Axes { Local, World };

    Param<glm::vec3> m_push;
    Param<glm::vec3> m_twist;
    Axes m_axes = Axes::World;
    Param<glm::vec3> m_at;

    bool m_hasPoint = false;
    const Physics* m_physics = nullptr;
};

} // namespace kiln::logic
