#pragma once

#include <vector>

namespace kiln {

class PrefabLibrary;
class World;
struct Prefab;

/// A service of the World: what play may add to it, so that the shaders for that are linked before it comes.
struct Foresight {
    explicit Foresight(World& /*world*/) {}

    PrefabLibrary* library = nullptr;
    std::vector<const Prefab*> prefabs; ///< It only grows.
    bool runsCode = false;              ///< Which may add any light.
    bool setsLights = false;            ///< By a brick, which adds a Light to an object that has none.
};

} // namespace kiln
