#pragma once

#include "core/world/Tick.h"
#include "game/SceneContext.h"

namespace kiln {

/// Advances the time of every Animation. Models are posed later, and only if they are drawn.
class AnimationSystem final : public System {
public:
    explicit AnimationSystem(const SceneContext& context) : m_world(&context.world) {}

    void tick(const Tick& tick) override;

private:
    World* m_world;
};

} // namespace kiln
