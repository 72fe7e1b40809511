#pragma once

#include <glm/vec3.hpp>

#include <cstdint>

namespace kiln::audio {

class Buffer;

/// An OpenAL source, which sounds one voice. It starts paused.
class Channel {
public:
    virtual ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    void setGain(float gain) const;
    void setPitch(float factor) const;
    /// From the listener, in a camera's axes.
    void setOffset(glm::vec3 offset) const;

    /// Once it has started, the channel ends with the lap in which it finds that it does not repeat.
    virtual void steer(bool paused, bool repeats) = 0;
    virtual bool isDone() const = 0;

protected:
    Channel();

    unsigned source() const { return m_source; }
    int sourceValue(int name) const;

private:
    unsigned m_source = 0;
};

/// Plays a lap that is in memory as a whole.
class BufferChannel final : public Channel {
public:
    BufferChannel(const Buffer& lap, std::int64_t firstFrame);

    void steer(bool paused, bool repeats) override;
    bool isDone() const override;

private:
    bool m_paused = true;
    bool m_repeats = false;
};

} // namespace kiln::audio
