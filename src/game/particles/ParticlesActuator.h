#pragma once

#include "game/particles/Order.h"
#include "logic/brick/Linker.h"
#include "logic/brick/Param.h"

namespace kiln::particles {

class Emitters;

class ParticlesActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<ParticlesActuator>& type);

    void link(logic::Linker& linker);
    void act(logic::BrickCall& call, const logic::Subject& subject) const;

private:
    Order m_mode = Order::Start;
    logic::Param<int> m_count;
    bool m_children = true;

    bool m_hasCount = false;
    Emitters* m_emitters = nullptr;
};

} // namespace kiln::particles
