#pragma once

namespace kiln {

class World;
struct ProjectSettings;

/// A service of the game-wide World, through which bricks know what project.kiln says.
struct CurrentProject {
    explicit CurrentProject(World& /*world*/) {}

    const ProjectSettings* settings = nullptr; ///< Null while a text is checked apart from any project.
};

} // namespace kiln
