#pragma once

namespace kiln {

class Scene;
class Stage;
class World;

/// Puts another scene's objects, or the same one's afresh, in place of all but the persistent ones. A persistent
/// object of `scene` is left out if one with its id or name lives on.
void changeScene(Stage& stage, const Scene& scene);

void removeAllObjects(World& world);

} // namespace kiln
