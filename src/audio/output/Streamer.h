#pragma once

#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace kiln::audio {

class Device;
class StreamChannel;

/// A thread that keeps streams full, so that music goes on however long a frame or a load takes.
class Streamer {
public:
    /// The device must outlive it.
    explicit Streamer(const Device& device);
    ~Streamer();

    /// It is served for as long as someone else keeps it.
    void add(const std::shared_ptr<StreamChannel>& stream);

    /// Blocks until every stream is full. A device that mixes faster than real time has to wait so.
    void catchUp();

private:
    void serve(const Device& device);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<std::weak_ptr<StreamChannel>> m_streams;
    std::uint64_t m_requested = 0; ///< Rounds that were asked for, apart from the regular ones.
    std::uint64_t m_served = 0;
    bool m_stopping = false;
    std::thread m_thread; ///< Last, so that it starts once the rest is there.
};

} // namespace kiln::audio
