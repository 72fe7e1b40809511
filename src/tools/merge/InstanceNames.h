#pragma once

namespace kiln {

class Scene;

/// For a scene whose prefabs are not at hand, as one from a commit. An instance without a name inherits that of its
/// prefab's file, and an override is a "part of" its instance, so that no label is an id. The scene's text is the same.
void nameInstances(Scene& scene);

} // namespace kiln
