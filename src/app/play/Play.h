#pragma once

#include "game/PlayOptions.h"

#include <functional>
#include <memory>

// What the programs that play a game have in common.

namespace kiln {

class Importer;
class Playthrough;

/// The whole of the player's and the server's `main`. `play` gets the options, and gives the exit status.
int playMain(int argc, char** argv, const std::function<int(const PlayOptions&)>& play);

std::unique_ptr<Importer> makePlayImporter();

/// Runs one tick with the input file's events, of which the game must not get those that an interface took.
void tickWithoutInterfaces(Playthrough& playthrough);

/// Ticks as fast as it can, with no Qt and no OpenGL. Returns the exit status.
int playWithoutPicture(const PlayOptions& options);

} // namespace kiln
