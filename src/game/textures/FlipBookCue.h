#pragma once

namespace kiln {

struct TextureSettings;

/// Where a flip-book was last put. The frame that it shows follows from this and the time alone.
struct FlipBookCue {
    int frame = 0;
    bool plays = true;
    double since = 0.0; ///< The scene's time when it was put there.

    /// From 0, and below the settings' frameCount().
    int frameAt(const TextureSettings& settings, double seconds) const;
    /// Whether another frame is still to come.
    bool isPlayingAt(const TextureSettings& settings, double seconds) const;

    bool operator==(const FlipBookCue&) const = default;
};

} // namespace kiln
