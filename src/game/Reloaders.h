#pragma once

#include <functional>

namespace kiln {

class World;

/// A service of the game-wide World, through which a game has the folders below its own take up the files that have
/// been saved. Each is empty until such a file is in use.
struct Reloaders {
    explicit Reloaders(World& /*world*/) {}

    std::function<void()> code;
    std::function<void()> sounds;
};

} // namespace kiln
