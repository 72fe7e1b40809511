#pragma once

#include "logic/brick/Linker.h"
#include "physics/characters/Orders.h"
#include "physics/characters/WalkOrders.h"

namespace kiln::logic {

class CharacterActuator {
public:
    static constexpr bool lasting = true;
    static Reach reach() { return Reach::Predicted; }

    static void describe(TypeBuilder<CharacterActuator>& type)
    {
        type.name("Character")
            .doc("Makes a [character](movement.md#characters) walk, turn and jump. The walks of several add up, and it "
                 "stops when none acts.");
        type.field("walk", &CharacterActuator::m_walk)
            .min(-fastest)
            .max(fastest)
            .unit("m/s")
            .doc("To the right and forwards. The third number is not used.");
        type.field("speed", &CharacterActuator::m_speed)
            .min(0)
            .max(fastest)
            .unit("m/s")
            .doc("If given, `walk` is like a stick: a length of 1 or more is this speed.");
        type.choice("axes", &CharacterActuator::m_axes, {"local", "world", "camera"})
            .doc("Those of `walk`. With `camera`, forwards is up the screen.");
        type.field("turn", &CharacterActuator::m_turn).unit("deg/s").doc("Anticlockwise from above.");
        type.field("face", &CharacterActuator::m_face)
            .min(0)
            .unit("deg/s")
            .doc("How fast it turns its +Y the way that it walks.");
        type.field("jump", &CharacterActuator::m_jumps).doc("It jumps once each time that this begins.");
        type.field("jump_height", &CharacterActuator::m_jumpHeight)
            .min(0)
            .max(fastest)
            .unit("m")
            .doc("With 0, Character.jump_speed decides.");
        type.field("short_hop", &CharacterActuator::m_shortHop)
            .range(0, 1)
            .doc("The share of its upward speed that it keeps if `jump` ends early.");
    }

    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    enum class Axes { Local, World, Camera };
    static constexpr double fastest = 10'000;

    glm::vec2 rightOf(Object target) const;

    Param<glm::vec3> m_walk;
    Param<float> m_speed;
    Axes m_axes = Axes::Local;
    Param<float> m_turn;
    Param<float> m_face;
    Param<bool> m_jumps;
    Param<float> m_jumpHeight;
    Param<float> m_shortHop = 1.0f;

    bool m_hasSpeed = false;
    Orders<WalkOrders>* m_orders = nullptr;
};

} // namespace kiln::logic
