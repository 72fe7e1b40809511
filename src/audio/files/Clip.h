#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace kiln::audio {

/// The channels of each frame, one after the other.
using Samples = std::vector<std::int16_t>;

/// A sound file that is known to decode. Never changed once shared.
struct Clip {
    /// Longer files are not kept in memory, but decoded as they play.
    static constexpr double longestKept = 10.0;

    std::filesystem::path file;
    int channels = 1;        ///< 1 or 2.
    int rate = 0;            ///< Frames a second.
    std::int64_t frames = 0; ///< At least one.
    Samples samples;         ///< Empty if it is streamed.

    double seconds() const { return static_cast<double>(frames) / rate; }
    bool isStreamed() const { return seconds() > longestKept; }
};

} // namespace kiln::audio
