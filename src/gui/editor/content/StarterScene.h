#pragma once

#include "core/base/Bounds.h"
#include "core/scene/Edit.h"

namespace kiln {

/// The Scene::file of a scene that has never been saved. No saved scene has it, since those end in ".scene".
inline constexpr std::string_view untitledSceneFile = "Untitled";

/// An environment, a sun and a camera.
Scene starterScene();

/// A starter scene whose last object shows the model.
Scene sceneAroundModel(const std::string& modelPath);

/// Moves a starter scene's camera so that it shows all of `bounds`.
Edits aimStarterCamera(const Scene& scene, const Bounds& bounds);

} // namespace kiln
