#pragma once

#include "core/base/Name.h"

#include <cstdint>
#include <unordered_map>

namespace kiln {
class World;
struct CurrentProject;
struct PlayerVolumes;
} // namespace kiln

namespace kiln::audio {

/// A service of the game-wide World: the volume controls. Each is at 1 until it is set, and all go through `master`.
class Buses {
public:
    explicit Buses(World& world);

    /// Goes from the present volume to `volume` in a straight line.
    void fade(Name bus, float volume, float seconds);

    float volumeOf(Name bus) const;
    /// With that of `master`, the project's, and the player's own levels.
    float gainOf(Name bus) const;

    /// Every running scene calls this on its tick, with a counter of its own. Time moves on only for a scene that has
    /// seen the present, so fades keep their pace however many scenes there are.
    void keepTime(std::uint64_t& seen);
    std::uint64_t now() const { return m_now; }

private:
    struct Fade {
        float from = 1.0f;
        float to = 1.0f;
        std::uint64_t start = 0;
        float ticks = 0.0f;
    };

    const PlayerVolumes* m_player;
    const CurrentProject* m_project;
    Name m_master = "master";
    std::unordered_map<Name, Fade> m_fades;
    std::uint64_t m_now = 0; ///< In ticks.
};

} // namespace kiln::audio
