#pragma once

#include "core/base/Result.h"

#include <memory>
#include <span>

namespace kiln::audio {

/// An OpenAL device with its context. Each thread calls makeCurrent() before it uses the other classes of this folder.
class Device {
public:
    /// The system's default output.
    static Result<std::unique_ptr<Device>> openSpeakers();
    /// Mixes in stereo, into memory, and only as far as render() asks.
    static Result<std::unique_ptr<Device>> openLoopback(int rate);

    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    void makeCurrent() const;
    /// A thread calls this before it ends.
    static void doneCurrent();

    /// Of a loopback device. Left and right take turns.
    void render(std::span<float> samples) const;

private:
    struct Handles;

    explicit Device(const Handles& handles);
    static Result<std::unique_ptr<Device>> adopt(Handles handles, const int* attributes);

    std::unique_ptr<Handles> m_handles;
};

} // namespace kiln::audio
