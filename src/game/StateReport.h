#pragma once

#include <optional>
#include <string>

namespace kiln {

class Game;

/// What drawing a frame took.
struct FrameStats {
    int drawCalls = 0;
    int programsLinked = 0;
    std::size_t bytesUploaded = 0;
};

/// The tick, the game-wide properties, the running scenes, and every live object with its world position and
/// properties, as one line of JSON.
std::string stateReport(Game& game, const std::optional<FrameStats>& stats);

} // namespace kiln
