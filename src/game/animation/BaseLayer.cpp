#include "game/animation/BaseLayer.h"

#include <algorithm>
#include <ranges>

namespace kiln::animation {

void BaseLayer::follow(const Animation& animation)
{
    constexpr std::size_t mostAtOnce = 8;
    if (animation.clip != seen.clip) {
        if (past.size() == mostAtOnce)
            past.erase(past.begin());
        if (animation.fade > 0.0f)
            past.push_back({seen, seen.time, {animation.fade}});
        else
            past.clear();
    }
    if (animation.clip != seen.clip || animation.time != seen.time) {
        hasJumped = true;
        began = false;
        earlier = animation.time;
    }
    seen = animation;
}

bool BaseLayer::advance(float seconds)
{
    earlier = seen.time;
    seen.time += seen.speed * seconds;
    began = seen.time != earlier && std::exchange(hasJumped, false);
    if (past.empty())
        return false;

    for (Past& each : past) {
        each.earlier = each.animation.time;
        each.animation.time += each.animation.speed * seconds;
        each.fadeOut.advance(seconds);
    }
    auto newestFirst = past | std::views::reverse;
    const auto gone = std::ranges::find_if(newestFirst, &Fade::isOver, &Past::fadeOut);
    past.erase(past.begin(), gone.base());
    return true;
}

Playhead playheadOf(const Animation& animation, float duration)
{
    return {0.0, duration, animation.loop ? Playhead::Repeat::Loop : Playhead::Repeat::None, animation.time};
}

} // namespace kiln::animation
