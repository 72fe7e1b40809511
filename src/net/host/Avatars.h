#pragma once

#include "core/components/Transform.h"
#include "core/scene/Record.h"
#include "core/world/World.h"
#include "net/Circle.h"

namespace kiln {
class Game;
}

namespace kiln::net {

/// Gives each player a copy of the player prefab, on the host.
class Avatars {
public:
    Avatars(Game& game, const Circle& circle) : m_game(game), m_circle(circle) {}

    /// For a main scene that is new to it. The scene's own instances of the prefab are for one who plays alone: the
    /// host's player keeps the first, and the others only say where players start.
    void enterScene();
    /// Adds the objects of those who have come, and removes those of the ones who have gone. One that play has ended
    /// stays away until the next scene.
    void update();

    Object of(int player) const;
    /// 0 unless it is the root of a player's copy.
    int playerOf(Object object) const;

private:
    struct Start {
        Transform place;
        Record values; ///< What the instance overrides.
    };

    Start startAt(Object object, bool isInstance) const;
    Object add(int player) const;

    Game& m_game;
    const Circle& m_circle;
    const World* m_world = nullptr;
    bool m_hasAvatars = false;
    std::vector<Start> m_starts;
    std::map<int, Object> m_objects;
};

} // namespace kiln::net
