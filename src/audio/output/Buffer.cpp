#include "audio/output/Buffer.h"

#include "audio/files/Tape.h"

#include <AL/al.h>

namespace kiln::audio {

Buffer::Buffer()
{
    alGenBuffers(1, &m_id);
}

Buffer::~Buffer()
{
    alDeleteBuffers(1, &m_id);
}

void Buffer::fill(Tape& tape, std::int64_t first, std::int64_t count)
{
    const Samples samples = tape.read(first, count);
    alBufferData(m_id, tape.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(samples[0])), tape.rate());
    m_frames = count;
}

} // namespace kiln::audio
