#pragma once

#include <cstdint>

namespace kiln::audio {

class Tape;

/// Samples that OpenAL holds. It must outlive the sources that use it.
class Buffer {
public:
    Buffer();
    ~Buffer();
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    void fill(Tape& tape, std::int64_t first, std::int64_t count);

    unsigned id() const { return m_id; }
    std::int64_t frames() const { return m_frames; }

private:
    unsigned m_id = 0;
    std::int64_t m_frames = 0;
};

} // namespace kiln::audio
