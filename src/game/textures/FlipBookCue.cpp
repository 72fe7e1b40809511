#include "game/textures/FlipBookCue.h"

#include "core/textures/TextureSettings.h"

#include <cmath>

namespace kiln {

int FlipBookCue::frameAt(const TextureSettings& settings, double seconds) const
{
    using Playback = TextureSettings::Playback;
    constexpr double slack = 1e-3; // In frames. A frame that is due on a tick must not be a rounding error late.
    const double last = settings.frameCount() - 1;
    const double passed = plays ? std::floor(std::max(seconds - since, 0.0) * settings.fps + slack) : 0.0;
    const double step = frame + passed;
    if (last == 0 || !std::isfinite(step))
        return 0;
    if (settings.playback == Playback::Once)
        return static_cast<int>(std::clamp(step, 0.0, last));
    if (settings.playback == Playback::Loop)
        return static_cast<int>(std::fmod(std::abs(step), last + 1));
    return static_cast<int>(last - std::abs(std::fmod(std::abs(step), 2 * last) - last));
}

bool FlipBookCue::isPlayingAt(const TextureSettings& settings, double seconds) const
{
    const int last = settings.frameCount() - 1;
    const bool isOver = settings.playback == TextureSettings::Playback::Once && frameAt(settings, seconds) == last;
    return plays && settings.fps > 0.0f && last > 0 && !isOver;
}

} // namespace kiln
