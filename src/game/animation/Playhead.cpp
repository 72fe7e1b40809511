#include "game/animation/Playhead.h"

#include <algorithm>
#include <cmath>

namespace kiln::animation {
namespace {

double wrap(double value, double period)
{
    return value - std::floor(value / period) * period;
}

/// Whether going from `start` to `end` reaches `mark`, or a place a whole number of laps from it.
bool reaches(double mark, double lap, double start, double end)
{
    const double before = (start - mark) / lap;
    const double after = (end - mark) / lap;
    return end > start ? std::floor(after) > std::floor(before) : std::ceil(after) < std::ceil(before);
}

} // namespace

double Playhead::length() const
{
    return std::abs(to - from);
}

double Playhead::timeAt(double someProgress) const
{
    const double span = length();
    // Ticks are floats, so that a whole number of them comes to a hair more than the clip that they fill.
    const bool isInFirstPass = someProgress >= 0.0 && static_cast<float>(someProgress) <= static_cast<float>(span);
    double along = std::clamp(someProgress, 0.0, span);
    if (repeat != Repeat::None && span > 0.0 && !isInFirstPass)
        along =
            repeat == Repeat::Loop ? wrap(someProgress, span) : span - std::abs(wrap(someProgress, 2 * span) - span);
    return to < from ? from - along : from + along;
}

bool Playhead::passed(double moment, double earlier, bool atStart) const
{
    constexpr double slack = 1e-4; // A clip's length is a float, and so is seldom a whole number of frames.
    const double span = length();
    const double unclamped = to < from ? from - moment : moment - from;
    if (unclamped < -slack || unclamped > span + slack)
        return false;
    const double mark = std::clamp(unclamped, 0.0, span);
    if (atStart && std::abs(earlier - mark) < slack)
        return true;
    if (repeat == Repeat::None || span <= 0.0)
        return (earlier < mark && mark <= progress) || (progress <= mark && mark < earlier);
    if (repeat == Repeat::Loop)
        return reaches(mark, span, earlier, progress);
    return reaches(mark, 2 * span, earlier, progress) || reaches(-mark, 2 * span, earlier, progress);
}

void Playhead::seek(double moment)
{
    const double span = length();
    const double along = std::clamp(to < from ? from - moment : moment - from, 0.0, span);
    const bool isReturning = repeat == Repeat::Bounce && span > 0.0 && wrap(progress, 2 * span) > span;
    progress = isReturning ? 2 * span - along : along;
}

void Playhead::stopRepeating(double speed)
{
    const double span = length();
    if (repeat != Repeat::None && span > 0.0) {
        const double passes = speed < 0.0 ? std::ceil(progress / span) - 1 : std::floor(progress / span);
        progress -= passes * span;
        if (repeat == Repeat::Bounce && std::fmod(passes, 2.0) != 0.0)
            std::swap(from, to);
    }
    repeat = Repeat::None;
}

} // namespace kiln::animation
