#pragma once

#include "support/TempFolder.h"

#include <QtGlobal>

#include <glm/vec2.hpp>
#include <sndfile.h>

#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

// Making sound files, and measuring what comes out of the mixer.

namespace kiln::test {

inline constexpr int mixRate = 48000;

/// A sample, given the seconds and the channel.
using Signal = std::function<double(double, int)>;

inline Signal tone(double hertz, double amplitude = 0.5)
{
    return [=](double seconds, int) { return amplitude * std::sin(2 * std::numbers::pi * hertz * seconds); };
}

/// Rises from 0.1 to 0.9, so that its level tells where in the file the mixer is.
inline Signal ramp(double length)
{
    return [=](double seconds, int) { return 0.1 + 0.8 * seconds / length; };
}

struct Encoding {
    int format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    int channels = 1;
    int rate = mixRate;
};

/// The bytes of a file.
inline std::string encode(const Signal& signal, double seconds, Encoding encoding = {})
{
    const TempFolder folder;
    SF_INFO info{.samplerate = encoding.rate, .channels = encoding.channels, .format = encoding.format};
    SNDFILE* file = sf_open((folder.path() / "sound").c_str(), SFM_WRITE, &info);
    if (!file)
        qFatal("%s", sf_strerror(nullptr));
    const long frames = std::lround(seconds * encoding.rate);
    std::vector<float> samples;
    for (long frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < encoding.channels; ++channel)
            samples.push_back(static_cast<float>(signal(static_cast<double>(frame) / encoding.rate, channel)));
        if (samples.size() >= 4096 || frame + 1 == frames) {
            sf_write_float(file, samples.data(), std::ssize(samples));
            samples.clear();
        }
    }
    sf_close(file);
    return folder.read("sound");
}

/// A stretch of the mix. X is left and Y is right.
struct Recording {
    std::vector<glm::vec2> frames;

    /// The amplitude of a sine that is as loud.
    double amplitude(int channel = 0) const
    {
        double sum = 0.0;
        for (const glm::vec2 frame : frames)
            sum += frame[channel] * frame[channel];
        return std::sqrt(2 * sum / static_cast<double>(frames.size()));
    }

    /// From the first and last rise through zero.
    double hertz(int channel = 0) const
    {
        std::vector<double> rises;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            if (frames[i - 1][channel] < 0 && frames[i][channel] >= 0)
                rises.push_back(static_cast<double>(i));
        }
        return rises.size() < 2 ? 0 : static_cast<double>(rises.size() - 1) * mixRate / (rises.back() - rises.front());
    }

    /// How far the worst frame is from carrying on a sine of this frequency. A gap or a jump shows here.
    double roughness(double frequency) const
    {
        const double factor = 2 * std::cos(2 * std::numbers::pi * frequency / mixRate);
        double worst = 0.0;
        for (std::size_t i = 2; i < frames.size(); ++i)
            worst = std::max(worst, std::abs(frames[i].x - factor * frames[i - 1].x + frames[i - 2].x));
        return worst;
    }

    double last() const { return frames.back().x; }
};

} // namespace kiln::test
