#pragma once

#include "audio/output/Buffer.h"
#include "core/base/Result.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace kiln {
class World;
}

namespace kiln::audio {

class Buses;
class Channel;
class Device;
class Streamer;
struct Clip;
struct Voice;

/// A service of the game-wide World that makes the voices of all scenes heard. Until it is opened it does nothing.
/// Nothing that happens here finds its way back into the game.
class Mixer {
public:
    /// Of more voices than this, the quietest wait unheard, and come in at the right place when there is room.
    static constexpr std::size_t maxChannels = 64;

    explicit Mixer(World& gameWorld);
    ~Mixer();

    /// Only the first call to either does anything.
    Result<> openSpeakers();
    Result<> openLoopback(int rate);
    bool isOpen() const { return m_device != nullptr; }

    void add(std::shared_ptr<const Voice> voice);
    /// Passes on what has changed in the voices and the buses.
    void update();

    /// After openLoopback(), mixes the next stretch of sound. Left and right take turns.
    void render(std::span<float> samples);

private:
    struct Entry {
        std::shared_ptr<const Voice> voice;
        std::shared_ptr<Channel> channel; ///< Null while it is not heard.
        float gain = 0.0f;
        bool isNew = true;
    };

    /// OpenAL smooths a change of gain but not a stop, which would click.
    struct Muted {
        std::shared_ptr<Channel> channel;
        std::uint64_t until = 0;
    };

    /// Of one clip, by mono and ping-pong.
    using Laps = std::map<std::pair<bool, bool>, Buffer>;

    Result<> adopt(Result<std::unique_ptr<Device>> device);
    void dropFinished();
    void assignChannels();
    std::shared_ptr<Channel> makeChannel(const Voice& voice);

    const Buses& m_buses;
    bool m_triedToOpen = false;
    // Each of these needs those above it.
    std::unique_ptr<Device> m_device;
    std::map<std::weak_ptr<const Clip>, Laps, std::owner_less<>> m_laps;
    std::unique_ptr<Streamer> m_streamer;
    std::vector<Entry> m_entries;
    std::vector<Muted> m_muted;
    std::vector<Entry*> m_ranking; ///< Scratch.
};

} // namespace kiln::audio
