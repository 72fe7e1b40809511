#pragma once

#include "game/PlayOptions.h"

#include <functional>

namespace kiln {

/// Starts the log, and has `play` play the export that this program is in, from the game's own folder.
/// Returns the exit status.
int playExportedGame(PlayOptions options, const std::function<int(const PlayOptions&)>& play);

} // namespace kiln
