#pragma once

#include "import/legacy/Draft.h"
#include "import/legacy/ImportReport.h"
#include "import/legacy/blend/BlendFiles.h"

namespace kiln::legacy {

/// What all parts of one import share.
struct Conversion {
    BlendFiles files;
    Draft draft;
    ImportReport report;

    // From the start scene.
    Struct startScene;
    float framesPerSecond = 24.0f; ///< Frame f of any action is at f / this seconds in its clip.
    float ticksPerSecond = 60.0f;

    /// Every object that the game can come to have, each once. Their libraries are open.
    std::vector<Struct> objects;

    /// In pixels.
    glm::ivec2 windowSize() const
    {
        const Struct game = startScene.part("gm");
        const glm::ivec2 size(game.integer("xplay"), game.integer("yplay"));
        return size.x < 16 || size.y < 16 ? glm::ivec2(640, 480) : glm::min(size, 16384);
    }
};

} // namespace kiln::legacy
