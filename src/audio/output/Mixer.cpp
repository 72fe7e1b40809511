#include "audio/output/Mixer.h"

#include "audio/Buses.h"
#include "audio/Voice.h"
#include "audio/output/Device.h"
#include "audio/output/StreamChannel.h"
#include "audio/output/Streamer.h"
#include "core/world/World.h"

#include <algorithm>

namespace kiln::audio {

Mixer::Mixer(World& gameWorld) : m_buses(gameWorld.service<Buses>()) {}

Mixer::~Mixer()
{
    if (m_device)
        m_device->makeCurrent();
}

Result<> Mixer::openSpeakers()
{
    return std::exchange(m_triedToOpen, true) ? Result<>() : adopt(Device::openSpeakers());
}

Result<> Mixer::openLoopback(int rate)
{
    return std::exchange(m_triedToOpen, true) ? Result<>() : adopt(Device::openLoopback(rate));
}

Result<> Mixer::adopt(Result<std::unique_ptr<Device>> device)
{
    if (!device)
        return device.error();
    m_device = std::move(*device);
    return {};
}

void Mixer::add(std::shared_ptr<const Voice> voice)
{
    if (m_device)
        m_entries.push_back({std::move(voice)});
}

void Mixer::update()
{
    if (m_entries.empty() && m_muted.empty())
        return;
    m_device->makeCurrent();
    dropFinished();
    assignChannels();
    for (const Entry& entry : m_entries) {
        if (!entry.channel)
            continue;
        const Voice& voice = *entry.voice;
        entry.channel->setGain(entry.gain);
        entry.channel->setPitch(voice.speed() * voice.placing.pitch);
        entry.channel->setOffset(voice.placing.offset);
        entry.channel->steer(voice.isPaused(), voice.repeats);
    }
}

void Mixer::render(std::span<float> samples)
{
    constexpr std::size_t mostAtOnce = 4096;
    for (std::size_t done = 0; done < samples.size(); done += mostAtOnce) {
        if (m_streamer)
            m_streamer->catchUp();
        m_device->render(samples.subspan(done, std::min(mostAtOnce, samples.size() - done)));
    }
}

void Mixer::dropFinished()
{
    constexpr std::uint64_t ticksMuted = 3; // Longer than a device takes to mix once.
    std::erase_if(m_muted, [this](const Muted& each) { return each.until <= m_buses.now(); });
    std::erase_if(m_entries, [this](Entry& entry) {
        const bool isStopped = entry.voice->state == Voice::State::Stopped;
        if (isStopped && entry.channel && m_muted.size() < maxChannels) {
            entry.channel->setGain(0.0f);
            m_muted.push_back({entry.channel, m_buses.now() + ticksMuted});
        }
        // A scene may end on the tick on which it starts a voice, which is then over before it has had a channel.
        const bool isFirstLook = std::exchange(entry.isNew, false);
        return isStopped || (entry.channel ? entry.channel->isDone() : !entry.voice->isPlaying() && !isFirstLook);
    });
}

void Mixer::assignChannels()
{
    m_ranking.clear();
    for (Entry& entry : m_entries) {
        const Voice& voice = *entry.voice;
        const float gain = voice.volume * voice.placing.gain * m_buses.gainOf(voice.emission.bus);
        entry.gain = std::isnan(gain) ? 0.0f : gain;
        if (entry.channel || (entry.gain > 0.0f && !voice.isPaused()))
            m_ranking.push_back(&entry);
    }
    if (m_ranking.size() > maxChannels) {
        constexpr float headStart = 1.25f; // Keeps voices that are about as loud from taking turns.
        const auto loudness = [](const Entry* entry) {
            return entry->voice->isPaused() ? 0.0f : entry->gain * (entry->channel ? headStart : 1.0f);
        };
        std::ranges::nth_element(m_ranking, m_ranking.begin() + maxChannels, std::greater(), loudness);
        for (; m_ranking.size() > maxChannels; m_ranking.pop_back())
            m_ranking.back()->channel.reset();
    }
    for (Entry* entry : m_ranking) {
        if (!entry->channel)
            entry->channel = makeChannel(*entry->voice);
    }
}

std::shared_ptr<Channel> Mixer::makeChannel(const Voice& voice)
{
    const bool mono = voice.is3d() || voice.clip->channels == 1; // OpenAL gives only mono a direction.
    Tape tape(voice.clip, mono, voice.pingPong);
    const std::int64_t firstFrame = std::llround(voice.seconds * voice.clip->rate);
    if (voice.clip->isStreamed()) {
        if (!m_streamer)
            m_streamer = std::make_unique<Streamer>(*m_device);
        auto stream = std::make_shared<StreamChannel>(std::move(tape), firstFrame);
        m_streamer->add(stream);
        return stream;
    }
    // A patch makes a clip for each set of values. Only a muted channel can outlast the clip that it plays.
    if (m_muted.empty() && !m_laps.contains(voice.clip))
        std::erase_if(m_laps, [](const auto& each) { return each.first.expired(); });
    const auto [lap, isNew] = m_laps[voice.clip].try_emplace({mono, voice.pingPong});
    if (isNew)
        lap->second.fill(tape, 0, tape.lapFrames());
    return std::make_shared<BufferChannel>(lap->second, firstFrame);
}

} // namespace kiln::audio
