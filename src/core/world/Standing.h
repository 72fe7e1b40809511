#pragma once

#include <cstdint>

namespace kiln {

/// An object's part in a game that several machines play. In any other, all objects have the default.
struct Standing {
    enum class Role : std::uint8_t {
        Local,     ///< Each machine runs its own.
        Source,    ///< This is the host, whose object the others copy.
        Predicted, ///< A guest's copy of its own player's object. It moves ahead of the host, which corrects it.
        Followed,  ///< A guest's copy of any other. It has no logic, and physics does not move it.
    };

    Role role = Role::Local;
    std::uint8_t player = 0; ///< Whose it is, from 1.
    bool isOthers = false;   ///< That player sits at another machine.

    bool isShared() const { return role != Role::Local; }
    bool isCopy() const { return role == Role::Predicted || role == Role::Followed; }

    bool operator==(const Standing&) const = default;
};

} // namespace kiln
