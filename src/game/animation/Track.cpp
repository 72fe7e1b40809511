#include "game/animation/Track.h"

#include <algorithm>

namespace kiln::animation {

float Fade::shareAt(float blend) const
{
    return isOver() ? 1.0f : std::min(std::lerp(before, now, blend) / seconds, 1.0f);
}

void Fade::advance(float step)
{
    before = now;
    now += step;
}

bool Track::advance(float seconds)
{
    const bool wasChanging = isNew || began || earlier != playhead.progress || !fadeIn.isOver();
    began = std::exchange(isNew, false);
    fadeIn.advance(seconds);
    earlier = playhead.progress;
    if (isOver)
        return wasChanging;

    playhead.progress = goal.value_or(playhead.progress + speed * seconds);
    if (playhead.repeat == Playhead::Repeat::None) {
        constexpr double rounding = 1e-6;
        const double end = speed < 0.0 ? 0.0 : playhead.length();
        playhead.progress = std::clamp(playhead.progress, 0.0, playhead.length());
        if (!waits && std::abs(playhead.progress - end) < rounding) {
            playhead.progress = end;
            isOver = true;
        }
    }
    return wasChanging || earlier != playhead.progress;
}

double Track::timeAt(float blend) const
{
    // A goal may be far from the last one, as when a property wraps, and what lies between is then not to be seen.
    return goal ? playhead.time() : playhead.timeAt(std::lerp(earlier, playhead.progress, static_cast<double>(blend)));
}

} // namespace kiln::animation
