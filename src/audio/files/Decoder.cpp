#include "audio/files/Decoder.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kiln::audio {
namespace {

constexpr int highestRate = 384000;
constexpr std::int64_t framesAtOnce = 4096;

/// Lossy formats overshoot, and a file of floats may hold anything.
std::int16_t quantize(float sample)
{
    const float scaled = std::isnan(sample) ? 0.0f : std::clamp(sample * 32768.0f, -32768.0f, 32767.0f);
    return static_cast<std::int16_t>(std::lrint(scaled));
}

} // namespace

void Decoder::Closer::operator()(sf_private_tag* handle) const
{
    sf_close(handle);
}

Result<Decoder> Decoder::open(const std::filesystem::path& file)
{
    SF_INFO info{};
    Decoder decoder;
    decoder.m_handle.reset(sf_open(file.string().c_str(), SFM_READ, &info));
    if (!decoder.m_handle)
        return Error{{}, "it is damaged, or is not a WAV, Ogg, FLAC or MP3 sound"};
    if (info.frames == SF_COUNT_MAX)
        return Error{{}, "it is cut short, or does not say how long it is"};
    if (info.frames <= 0)
        return Error{{}, "it has no sound in it"};
    if (info.samplerate <= 0 || info.samplerate > highestRate)
        return Error{{}, "its sample rate is not between 1 Hz and 384 kHz"};
    decoder.m_format = {file, info.channels == 2 ? 2 : 1, info.samplerate, info.frames};
    decoder.m_fileChannels = info.channels;
    // An MP3 file need not state its length, which is then guessed from its size.
    decoder.m_lengthIsExact = (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG;
    return decoder;
}

Result<Clip> Decoder::load(const std::filesystem::path& file)
{
    Result<Decoder> decoder = open(file);
    if (!decoder)
        return decoder.error();
    Clip clip = decoder->m_format;
    std::int64_t decoded = 0;
    bool isWhole = false;
    if (clip.isStreamed()) {
        Samples ends;
        const std::int64_t count = std::min(framesAtOnce, clip.frames);
        decoded = decoder->read(0, count, ends);
        isWhole = decoder->m_lengthIsExact && decoder->read(clip.frames - count, count, ends) == count;
    } else {
        decoded = decoder->read(0, clip.frames, clip.samples);
        isWhole = std::exchange(clip.frames, decoded) == decoded;
    }
    if (decoded == 0 || (!isWhole && decoder->m_lengthIsExact))
        return Error{{}, "it is damaged or cut short"};
    return clip;
}

std::int64_t Decoder::read(std::int64_t first, std::int64_t count, Samples& out)
{
    if (first != m_next && sf_seek(m_handle.get(), first, SEEK_SET) != first) {
        m_next = -1;
        return 0;
    }
    m_scratch.resize(framesAtOnce * m_fileChannels);
    const int merged = m_fileChannels / m_format.channels;
    for (m_next = first; m_next < first + count;) {
        const sf_count_t frames =
            sf_readf_float(m_handle.get(), m_scratch.data(), std::min(framesAtOnce, first + count - m_next));
        if (frames <= 0)
            break;
        for (const float* each = m_scratch.data(); each < m_scratch.data() + frames * m_fileChannels; each += merged)
            out.push_back(quantize(std::accumulate(each, each + merged, 0.0f) / merged));
        m_next += frames;
    }
    return m_next - first;
}

} // namespace kiln::audio
