#include "game/AnimationSystem.h"

#include "core/components/Animation.h"
#include "core/world/World.h"

namespace kiln {

void AnimationSystem::tick(const Tick& tick)
{
    Column<Animation>& animations = m_world->column<Animation>();
    for (const Slot slot : animations.owners()) {
        if (const float speed = animations.read(slot).speed; speed != 0.0f)
            animations.write(slot).time += speed * tick.seconds;
    }
}

} // namespace kiln
