#include "audio/files/Tape.h"

#include <algorithm>

namespace kiln::audio {

Tape::Tape(std::shared_ptr<const Clip> clip, bool mono, bool pingPong)
    : m_clip(std::move(clip))
    , m_mono(mono)
    , m_pingPong(pingPong)
{
    if (!m_clip->isStreamed())
        return;
    if (Result<Decoder> decoder = Decoder::open(m_clip->file))
        m_decoder = std::move(*decoder);
}

Samples Tape::read(std::int64_t first, std::int64_t count)
{
    const std::int64_t length = m_clip->frames;
    const int width = m_clip->channels;
    Samples out;
    for (std::int64_t done = 0; done < count;) {
        const std::int64_t frame = (first + done) % lapFrames();
        const std::int64_t piece = std::min(count - done, length - frame % length);
        if (frame < length) {
            append(frame, piece, out);
        } else {
            append(2 * length - frame - piece, piece, out);
            const auto begin = out.end() - piece * width;
            std::reverse(begin, out.end());
            for (auto each = begin; each != out.end(); each += width) // That swapped left and right too.
                std::reverse(each, each + width);
        }
        done += piece;
    }
    if (channels() < width) {
        for (std::int64_t frame = 0; frame < count; ++frame)
            out[frame] = static_cast<std::int16_t>((out[2 * frame] + out[2 * frame + 1]) / 2);
        out.resize(count);
    }
    return out;
}

void Tape::append(std::int64_t first, std::int64_t count, Samples& out)
{
    const int width = m_clip->channels;
    const std::size_t size = out.size() + count * width;
    if (m_decoder) {
        m_decoder->read(first, count, out);
    } else if (!m_clip->isStreamed()) {
        const auto begin = m_clip->samples.begin() + first * width;
        out.insert(out.end(), begin, begin + count * width);
    }
    out.resize(size);
}

} // namespace kiln::audio
