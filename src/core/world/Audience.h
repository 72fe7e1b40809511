#pragma once

#include "core/world/World.h"

#include <functional>

namespace kiln {

/// What logic does that leaves no trace in any component, so that a host has to tell its guests.
struct Effect {
    enum class Kind {
        Cursor,      ///< `numbers` has the CursorMode.
        Rumble,      ///< The gamepad or -1, then the fields of a Rumble.
        Quit,        ///< Only ever for one player.
        Overlay,     ///< `scene` is added,
        Background,  ///< or added behind,
        RemoveScene, ///< or removed.
        Particles,   ///< The particles::Order for `target`, and its count.
    };

    Kind kind = Kind::Cursor;
    glm::vec4 numbers{0.0f};
    std::string scene;
    Object target;

    /// Whether only the player whose object causes it is to have it.
    bool isPersonal() const { return kind != Kind::Particles; }
};

/// A service of the World, through which a host hears of Effects.
struct Audience {
    explicit Audience(World& /*world*/) {}

    /// Passes on what `owner`'s logic is about to do, and returns whether it is for this machine too.
    static bool tell(Object owner, const Effect& effect)
    {
        const Standing standing = owner.standing();
        if (standing.role == Standing::Role::Source) {
            if (const auto& listener = owner.world().service<Audience>().listener)
                listener(standing, effect);
        }
        return !standing.isOthers || !effect.isPersonal();
    }

    std::function<void(Standing owner, const Effect&)> listener;
};

} // namespace kiln
