#pragma once

#include "core/base/Bounds.h"
#include "core/scene/Edit.h"

namespace kiln {

/// An environment, a sun and a camera, in no file yet.
Scene starterScene();

/// A starter scene whose last object shows the model.
Scene sceneAroundModel(const std::string& modelPath);
/// With a sphere that is drawn with a surface shader or a graph.
Scene sceneAroundSurface(const std::string& surfacePath);

/// Moves a starter scene's camera so that it shows all of `bounds`, and its sun clear of them.
Edits fitStarterScene(const Scene& scene, const Bounds& bounds);

} // namespace kiln
