#pragma once

namespace kiln {
class BrickRegistry;
}

namespace kiln::logic {

/// The bricks and functions for prefabs, scenes and saved games.
void addSceneBricks(BrickRegistry& registry);

} // namespace kiln::logic
