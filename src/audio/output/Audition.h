#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <memory>

namespace kiln::audio {

class Device;
class StreamChannel;
class Streamer;

/// Plays one file at a time outside any game. The speakers are opened on first use.
class Audition {
public:
    Audition();
    ~Audition();

    /// Errors have no location.
    Result<> play(const std::filesystem::path& file);
    void stop();
    bool isPlaying() const;

private:
    // Each of these needs those above it.
    std::unique_ptr<Device> m_device;
    std::unique_ptr<Streamer> m_streamer;
    std::shared_ptr<StreamChannel> m_channel;
};

} // namespace kiln::audio
