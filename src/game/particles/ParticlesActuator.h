#pragma once

#include "logic/brick/Linker.h"
#include "logic/brick/Param.h"

namespace kiln::particles {

class Emitter;
class Emitters;

class ParticlesActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<ParticlesActuator>& type);

    void link(logic::Linker& linker);
    void act(logic::BrickCall& call, const logic::Subject& subject) const;

private:
    enum class Mode { Start, Stop, Burst, Clear };

    void actOn(Emitter& emitter, int count) const;

    Mode m_mode = Mode::Start;
    logic::Param<int> m_count;
    bool m_children = true;

    bool m_hasCount = false;
    Emitters* m_emitters = nullptr;
};

} // namespace kiln::particles
