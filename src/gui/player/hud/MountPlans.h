#pragma once

#include "gui/player/hud/HudMount.h"

namespace kiln {

class Game;

/// Works out which interfaces a game's scenes call for.
class MountPlans {
public:
    /// Whether any running scene has a component that shows one.
    static bool isNeededBy(Game& game);

    /// Whether list() may differ from what it was at the last call.
    bool mayHaveChanged(Game& game);

    /// From back to front, with each menu before what is in it. It leaves out what is asleep.
    static std::vector<HudMount::Plan> list(Game& game);

private:
    /// What has been seen of one scene.
    struct Watch {
        std::weak_ptr<RunningScene> scene;
        std::vector<ChangeSet::Reader> components;
        ChangeSet::Reader cameras;
        ChangeSet::Reader structure;
        ChangeSet::Reader sleep;
    };

    std::vector<Watch> m_watches;
};

} // namespace kiln
