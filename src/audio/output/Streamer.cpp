#include "audio/output/Streamer.h"

#include "audio/output/Device.h"
#include "audio/output/StreamChannel.h"

namespace kiln::audio {
namespace {

/// A buffer each in turn, so that a stream that has just begun does not keep the others waiting.
void fillAll(const std::vector<std::weak_ptr<StreamChannel>>& streams)
{
    for (bool more = true; more;) {
        more = false;
        for (const std::weak_ptr<StreamChannel>& each : streams) {
            if (const std::shared_ptr<StreamChannel> stream = each.lock())
                more |= stream->refill();
        }
    }
}

} // namespace

Streamer::Streamer(const Device& device) : m_thread([this, &device] { serve(device); }) {}

Streamer::~Streamer()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void Streamer::add(const std::shared_ptr<StreamChannel>& stream)
{
    const std::scoped_lock lock(m_mutex);
    m_streams.push_back(stream);
    ++m_requested;
    m_changed.notify_all();
}

void Streamer::catchUp()
{
    std::unique_lock lock(m_mutex);
    const std::uint64_t round = ++m_requested;
    m_changed.notify_all();
    m_changed.wait(lock, [&] { return m_served >= round; });
}

void Streamer::serve(const Device& device)
{
    constexpr std::chrono::milliseconds interval(50);
    device.makeCurrent();
    std::unique_lock lock(m_mutex);
    while (!m_stopping) {
        std::erase_if(m_streams, [](const std::weak_ptr<StreamChannel>& each) { return each.expired(); });
        const std::vector<std::weak_ptr<StreamChannel>> streams = m_streams;
        const std::uint64_t round = m_requested;
        lock.unlock();
        fillAll(streams);
        lock.lock();
        m_served = round;
        m_changed.notify_all();
        m_changed.wait_for(lock, interval, [this] { return m_stopping || m_requested > m_served; });
    }
    Device::doneCurrent();
}

} // namespace kiln::audio
