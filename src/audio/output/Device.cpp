#include "audio/output/Device.h"

#include "core/system/System.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <cstdlib>
#include <optional>

namespace kiln::audio {

struct Device::Handles {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
};

Result<std::unique_ptr<Device>> Device::openSpeakers()
{
    // Where there is no device, ALSA and OpenAL print a dozen lines as they look for one, and Kiln says so in one.
    // Whoever sets OpenAL's log level wants to see them.
    std::optional<os::QuietErrors> quiet;
    if (!std::getenv("ALSOFT_LOGLEVEL"))
        quiet.emplace();
    return adopt({alcOpenDevice(nullptr)}, nullptr);
}

Result<std::unique_ptr<Device>> Device::openLoopback(int rate)
{
    const ALCint attributes[][2] = {{ALC_FREQUENCY, rate},
                                    {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
                                    {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
                                    {ALC_HRTF_SOFT, ALC_FALSE},
                                    {ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE}, // Floats cannot clip.
                                    {0, 0}};
    return adopt({alcLoopbackOpenDeviceSOFT(nullptr)}, attributes[0]);
}

Result<std::unique_ptr<Device>> Device::adopt(Handles handles, const int* attributes)
{
    handles.context = handles.device ? alcCreateContext(handles.device, attributes) : nullptr;
    if (handles.context)
        return std::unique_ptr<Device>(new Device(handles));
    if (handles.device)
        alcCloseDevice(handles.device);
    return Error{{}, "no sound device could be opened, so the game is silent"};
}

Device::Device(const Handles& handles) : m_handles(std::make_unique<Handles>(handles))
{
    makeCurrent();
    // Each scene has its own listener and OpenAL has one, so it is left only the direction to work out.
    alDistanceModel(AL_NONE);
}

Device::~Device()
{
    doneCurrent();
    alcDestroyContext(m_handles->context);
    alcCloseDevice(m_handles->device);
}

void Device::makeCurrent() const
{
    alcSetThreadContext(m_handles->context);
}

void Device::doneCurrent()
{
    alcSetThreadContext(nullptr);
}

void Device::render(std::span<float> samples) const
{
    alcRenderSamplesSOFT(m_handles->device, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

} // namespace kiln::audio
