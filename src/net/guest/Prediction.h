#pragma once

#include "core/world/World.h"
#include "net/wire/Packets.h"

#include <deque>
#include <map>

namespace kiln::net {

/// Holds a guest's own objects to the host's. It remembers where each frame of input left them, and compares that
/// with where the same frame left the host's. A character then makes its later steps again; anything else is moved by
/// the difference. Either way the picture gets there over a few ticks.
class Prediction {
public:
    /// From the host's tick on, that is where the host has it.
    void place(NetId id, Object object, std::uint64_t hostTick, const Transform& transform);
    void clear() { m_objects.clear(); }

    // For each tick, in this order.

    void beginTick();
    void hear(const Poses& poses);
    void correct();
    void endTick(std::uint64_t frame);

private:
    struct Past {
        std::uint64_t frame = 0;
        std::uint64_t step = 0; ///< Of a character.
        Transform transform;
        glm::vec3 linear{0.0f};
        glm::vec3 angular{0.0f};
    };

    struct Own {
        Object object;
        OwnState host;
        std::uint64_t hostTick = 0;
        std::deque<Past> past;

        glm::vec3 owedMove{0.0f};
        glm::quat owedTurn{1.0f, 0.0f, 0.0f, 0.0f};
        glm::vec3 lag{0.0f}; ///< Of a character's picture behind its corrected place.
        std::optional<std::pair<glm::vec3, glm::vec3>> lagging; ///< That place, and where it is shown.
    };

    static void compare(Own& own, const Past& past);
    static void pay(Own& own);

    std::map<NetId, Own> m_objects;
    std::uint64_t m_heardTick = 0;
    std::optional<std::uint64_t> m_toCompare; ///< A frame.
};

} // namespace kiln::net
