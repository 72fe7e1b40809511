#include "audio/output/Channel.h"

#include "audio/output/Buffer.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <algorithm>
#include <utility>

namespace kiln::audio {
namespace {

constexpr float highestGain = 16.0f;

} // namespace

Channel::Channel()
{
    alGenSources(1, &m_source);
    alSourcei(m_source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(m_source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE); // Stereo is heard as it was mixed.
    alSourcef(m_source, AL_MAX_GAIN, highestGain);
}

Channel::~Channel()
{
    alDeleteSources(1, &m_source);
}

void Channel::setGain(float gain) const
{
    alSourcef(m_source, AL_GAIN, std::min(gain, highestGain));
}

void Channel::setPitch(float factor) const
{
    alSourcef(m_source, AL_PITCH, factor);
}

void Channel::setOffset(glm::vec3 offset) const
{
    alSource3f(m_source, AL_POSITION, offset.x, offset.y, offset.z);
}

int Channel::sourceValue(int name) const
{
    ALint value = 0;
    alGetSourcei(m_source, name, &value);
    return value;
}

BufferChannel::BufferChannel(const Buffer& lap, std::int64_t firstFrame)
{
    alSourcei(source(), AL_BUFFER, static_cast<ALint>(lap.id()));
    alSourcei(source(), AL_SAMPLE_OFFSET, static_cast<ALint>(std::min(firstFrame, lap.frames() - 1)));
}

void BufferChannel::steer(bool paused, bool repeats)
{
    if (std::exchange(m_repeats, repeats) != repeats)
        alSourcei(source(), AL_LOOPING, repeats ? AL_TRUE : AL_FALSE);
    if (std::exchange(m_paused, paused) != paused && !isDone())
        paused ? alSourcePause(source()) : alSourcePlay(source());
}

bool BufferChannel::isDone() const
{
    return sourceValue(AL_SOURCE_STATE) == AL_STOPPED;
}

} // namespace kiln::audio
