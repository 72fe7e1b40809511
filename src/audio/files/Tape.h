#pragma once

#include "audio/files/Decoder.h"

namespace kiln::audio {

/// A clip as a voice plays it: lap after lap without end, perhaps as mono, perhaps there and back.
class Tape {
public:
    Tape(std::shared_ptr<const Clip> clip, bool mono, bool pingPong);

    int channels() const { return m_mono ? 1 : m_clip->channels; }
    int rate() const { return m_clip->rate; }
    std::int64_t lapFrames() const { return m_clip->frames * (m_pingPong ? 2 : 1); }

    /// Always gives `count` frames: what can no longer be decoded is silence.
    Samples read(std::int64_t first, std::int64_t count);

private:
    void append(std::int64_t first, std::int64_t count, Samples& out);

    std::shared_ptr<const Clip> m_clip;
    bool m_mono;
    bool m_pingPong;
    std::optional<Decoder> m_decoder;
};

} // namespace kiln::audio
