#pragma once

#include "core/input/Gamepad.h"

#include <glm/vec2.hpp>

#include <optional>

namespace kiln {

class World;

enum class CursorMode {
    Visible,
    Hidden,
    Captured, ///< Hidden and held in the window, so that the mouse can move without end.
};

struct Rumble {
    float low = 0.0f;  ///< The heavy motor, from 0 to 1.
    float high = 0.0f; ///< The light one.
    float seconds = 0.0f;
};

/// A service of the game-wide World: what the game asks of its window. No tick reads it, so a game is the same
/// whether or not there is a window to obey.
struct DeviceRequests {
    explicit DeviceRequests(World& /*world*/) {}

    /// Below 0, `pad` stands for all.
    void shake(int pad, const Rumble& rumble)
    {
        if (pad < 0)
            rumbles.fill(rumble);
        else
            rumbles[pad] = rumble;
    }

    CursorMode cursor = CursorMode::Visible;
    // Each until the window takes it.
    std::array<std::optional<Rumble>, gamepadLimit> rumbles; ///< The latest for each gamepad.
    std::optional<bool> fullscreen;
    std::optional<glm::ivec2> windowSize;
    bool usesGamepads = false; ///< Set by whatever reads or shakes one.
};

} // namespace kiln
