#pragma once

#include "game/PlayOptions.h"

#include <functional>
#include <memory>

// What the player and the server have in common.

namespace kiln {

class Importer;

/// The whole of their `main`. `play` gets the options, and gives the exit status.
int playMain(int argc, char** argv, const std::function<int(const PlayOptions&)>& play);

std::unique_ptr<Importer> makePlayImporter();

/// Ticks as fast as it can, with no Qt and no OpenGL. Returns the exit status.
int playWithoutPicture(const PlayOptions& options);

} // namespace kiln
