#pragma once

#include <functional>

namespace kiln {

class World;

/// A service of the game-wide World, through which a game has its modules take up the files that have been saved.
struct CodeReloader {
    explicit CodeReloader(World& /*world*/) {}

    std::function<void()> reloadChanged; ///< Empty until a module is in use.
};

} // namespace kiln
