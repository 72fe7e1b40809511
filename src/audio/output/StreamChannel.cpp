#include "audio/output/StreamChannel.h"

#include <AL/al.h>

#include <algorithm>

namespace kiln::audio {

StreamChannel::StreamChannel(Tape tape, std::int64_t firstFrame) : m_tape(std::move(tape)), m_end(endOfLap(firstFrame))
{
    restartAt(firstFrame);
}

StreamChannel::~StreamChannel()
{
    // The ring is destroyed before the source, which has to let go of it first.
    alSourceStop(source());
    alSourcei(source(), AL_BUFFER, 0);
}

void StreamChannel::steer(bool paused, bool repeats)
{
    if (paused == m_paused && repeats == m_repeats)
        return;
    const std::scoped_lock lock(m_mutex);
    dropPlayed();
    if (m_repeats && !repeats) {
        const std::int64_t now = m_queueStart + sourceValue(AL_SAMPLE_OFFSET);
        m_end = endOfLap(now);
        if (m_queueEnd > m_end) // OpenAL cannot take back the end of a queue.
            restartAt(now);
    }
    m_repeats = repeats;
    m_paused = paused;
    if (paused)
        alSourcePause(source());
    else if (m_queued > 0 && sourceValue(AL_SOURCE_STATE) != AL_PLAYING)
        alSourcePlay(source());
}

bool StreamChannel::refill()
{
    const std::scoped_lock lock(m_mutex);
    dropPlayed();
    const bool queuedOne = queueOne();
    m_done = m_queued == 0;
    if (queuedOne && !m_paused && sourceValue(AL_SOURCE_STATE) == AL_INITIAL)
        alSourcePlay(source());
    return queuedOne;
}

bool StreamChannel::queueOne()
{
    const std::int64_t most = m_tape.rate() / buffersPerSecond + 1;
    const std::int64_t count = m_repeats ? most : std::min(most, m_end - m_queueEnd);
    if (m_queued == m_ring.size() || count <= 0)
        return false;
    Buffer& buffer = m_ring[(m_oldest + m_queued++) % m_ring.size()];
    buffer.fill(m_tape, m_queueEnd, count);
    m_queueEnd += count;
    const ALuint id = buffer.id();
    alSourceQueueBuffers(source(), 1, &id);
    return true;
}

void StreamChannel::dropPlayed()
{
    const bool ranDry = sourceValue(AL_SOURCE_STATE) == AL_STOPPED;
    for (int played = sourceValue(AL_BUFFERS_PROCESSED); played > 0; --played) {
        ALuint id = 0;
        alSourceUnqueueBuffers(source(), 1, &id);
        m_queueStart += m_ring[m_oldest].frames();
        m_oldest = (m_oldest + 1) % m_ring.size();
        --m_queued;
    }
    if (ranDry) // A stopped source would count whatever it is given next as played.
        alSourceRewind(source());
}

void StreamChannel::restartAt(std::int64_t frame)
{
    alSourceRewind(source());
    alSourcei(source(), AL_BUFFER, 0);
    m_queued = 0;
    m_queueStart = m_queueEnd = frame;
    queueOne();
}

} // namespace kiln::audio
