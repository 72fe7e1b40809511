#pragma once

#include "audio/files/Tape.h"
#include "audio/output/Buffer.h"
#include "audio/output/Channel.h"

#include <array>
#include <atomic>
#include <mutex>

namespace kiln::audio {

/// Plays a long clip through a ring of short buffers, which a Streamer keeps full. A seam between laps falls inside
/// a buffer like any other frame, so loops have no gap.
class StreamChannel final : public Channel {
public:
    StreamChannel(Tape tape, std::int64_t firstFrame);
    ~StreamChannel() override;

    void steer(bool paused, bool repeats) override;
    bool isDone() const override { return m_done; }

    /// Decodes one buffer if there is room, and says whether it did. Any thread may call it.
    bool refill();

private:
    static constexpr int buffersPerSecond = 4;

    bool queueOne();
    void dropPlayed();
    void restartAt(std::int64_t frame);
    std::int64_t endOfLap(std::int64_t frame) const { return (frame / m_tape.lapFrames() + 1) * m_tape.lapFrames(); }

    std::mutex m_mutex; ///< Guards all below but m_done.
    Tape m_tape;
    std::array<Buffer, 8> m_ring;
    std::size_t m_oldest = 0; ///< Where in the ring the queue starts.
    std::size_t m_queued = 0;
    // Frames of the tape.
    std::int64_t m_queueStart = 0;
    std::int64_t m_queueEnd = 0;
    std::int64_t m_end = 0;
    // Only the game's thread writes these, so it may read them without the lock.
    bool m_paused = true;
    bool m_repeats = false;
    std::atomic<bool> m_done = false;
};

} // namespace kiln::audio
