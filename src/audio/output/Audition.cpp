#include "audio/output/Audition.h"

#include "audio/output/Device.h"
#include "audio/output/StreamChannel.h"
#include "audio/output/Streamer.h"

namespace kiln::audio {

Audition::Audition() = default;

Audition::~Audition()
{
    stop();
}

Result<> Audition::play(const std::filesystem::path& file)
{
    stop();
    Result<Clip> clip = Decoder::load(file);
    if (!clip)
        return clip.error();
    if (!m_device) {
        Result<std::unique_ptr<Device>> device = Device::openSpeakers();
        if (!device)
            return device.error();
        m_device = std::move(*device);
        m_streamer = std::make_unique<Streamer>(*m_device);
    }
    m_device->makeCurrent();
    m_channel = std::make_shared<StreamChannel>(Tape(std::make_shared<const Clip>(std::move(*clip)), false, false), 0);
    m_channel->setGain(1.0f);
    m_channel->steer(false, false);
    m_streamer->add(m_channel);
    return {};
}

void Audition::stop()
{
    if (m_device)
        m_device->makeCurrent();
    m_channel.reset();
}

bool Audition::isPlaying() const
{
    return m_channel && !m_channel->isDone();
}

} // namespace kiln::audio
