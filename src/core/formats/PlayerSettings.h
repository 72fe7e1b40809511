#pragma once

#include "core/input/Action.h"
#include "core/reflect/Value.h"

#include <map>

namespace kiln {

class Diagnostics;

/// What a player has chosen for one game, which is kept between runs.
struct PlayerSettings {
    std::optional<bool> fullscreen;
    std::string language; ///< As in "de" or "pt_BR". Empty for the system's.
    std::map<std::string, float> volumes;
    std::map<std::string, std::vector<Control>> bindings; ///< Of the actions that the player has changed.
    std::map<std::string, Value> values;                  ///< The game's own.

    /// What cannot be used is left out, with a warning.
    static PlayerSettings parse(std::string_view text, const std::string& file, Diagnostics& diagnostics);
    std::string text() const;
};

} // namespace kiln
