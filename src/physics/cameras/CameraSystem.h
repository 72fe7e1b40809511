#pragma once

#include "core/world/Tick.h"
#include "game/SceneContext.h"
#include "physics/Physics.h"
#include "physics/cameras/Shots.h"

namespace kiln {

/// Takes the tick's Shots.
class CameraSystem final : public System {
public:
    explicit CameraSystem(const SceneContext& context)
        : m_physics(context.world.service<Physics>())
        , m_shots(context.world.service<Shots>())
    {}

    void tick(const Tick& tick) override
    {
        for (const Shots::Shot& shot : m_shots.waiting) {
            const auto take = [&](const auto& kind) { kind.take(m_physics, shot.camera, shot.subject, tick.seconds); };
            if (shot.camera && shot.subject)
                std::visit(take, shot.kind);
        }
        m_shots.waiting.clear();
    }

private:
    const Physics& m_physics;
    Shots& m_shots;
};

} // namespace kiln
