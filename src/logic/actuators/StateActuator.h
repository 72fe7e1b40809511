#pragma once

#include "logic/brick/Linker.h"

namespace kiln::logic {

class StateActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<StateActuator>& type)
    {
        type.name("State").doc("Changes the states of this text from the next tick on. With a `target:`, it changes "
                               "each text of the target that has the state.");
        type.field("set", &StateActuator::m_set).doc("Enters this state and leaves all others.");
        type.field("add", &StateActuator::m_add).doc("Enters this state as well.");
        type.field("remove", &StateActuator::m_remove).doc("Leaves this state.");
        type.field("toggle", &StateActuator::m_toggle).doc("Enters this state, or leaves it if it is on.");
    }

    void link(Linker& linker);
    void act(BrickCall& call, const Subject& subject) const;

private:
    void linkStep(Linker& linker, std::string_view field, StateChange change, Name state);

    Name m_set;
    Name m_add;
    Name m_remove;
    Name m_toggle;
    std::vector<std::pair<StateChange, Name>> m_steps;
    bool m_hasTarget = false;
};

} // namespace kiln::logic
