#pragma once

#include "core/components/Transform.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class MotionActuator {
public:
    static constexpr bool lasting = true;

    static void describe(TypeBuilder<MotionActuator>& type)
    {
        type.name("Motion").doc("Moves and then turns its target on every tick, until its rule turns negative.");
        type.field("move", &MotionActuator::m_move).unit("m/s").doc("Along the target's own axes.");
        type.field("turn", &MotionActuator::m_turn).unit("deg/s").doc("About the target's own X, then Y, then Z.");
    }

    void link(Linker& linker)
    {
        m_transforms = &linker.world().column<Transform>();
        m_moves = m_move != glm::vec3(0.0f);
        m_turns = m_turn != glm::vec3(0.0f);
        m_turnPerTick = glm::quat(glm::radians(m_turn) / static_cast<float>(ticksPerSecond));
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        Transform& transform = m_transforms->write(subject.target.slot());
        if (m_moves)
            transform.position += transform.rotation * (m_move * call.tick.seconds);
        if (m_turns)
            transform.rotation = glm::normalize(transform.rotation * turnWithin(call.tick.seconds));
    }

private:
    /// Spares each object six sines and cosines while ticks have their usual length.
    glm::quat turnWithin(float seconds) const
    {
        return seconds == 1.0f / ticksPerSecond ? m_turnPerTick : glm::quat(glm::radians(m_turn) * seconds);
    }

    glm::vec3 m_move{0.0f};
    glm::vec3 m_turn{0.0f};
    Column<Transform>* m_transforms = nullptr;
    bool m_moves = false;
    bool m_turns = false;
    glm::quat m_turnPerTick{1.0f, 0.0f, 0.0f, 0.0f};
};

} // namespace kiln::logic
