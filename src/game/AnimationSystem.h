#pragma once

#include "core/world/Tick.h"

namespace kiln {

class World;

/// Advances the time of every Animation. Models are posed later, and only if they are drawn.
class AnimationSystem final : public System {
public:
    explicit AnimationSystem(World& world) : m_world(&world) {}

    void tick(const Tick& tick) override;

private:
    World* m_world;
};

} // namespace kiln
