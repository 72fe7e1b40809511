#pragma once

#include "core/project/ProjectFiles.h"
#include "core/scene/Edit.h"

// A small project for the targets that do something with what they have read.

namespace kiln::fuzz {

/// Holds red.material and notes.txt.
const ProjectFiles& sandboxFiles();
/// Holds Cube, and Far with its child Lamp.
const Scene& sandboxScene();

/// Gives Cube this logic and plays a few ticks. Returns its property `x` as a file would have it, or "none".
std::string playLogic(const std::string& logic);

/// Edits of every kind that fit the scene.
Edits sampleEdits();
/// Applies the edits that fit, with a World following. What would be saved must load, and undo must restore the scene.
void applyAndUndo(const Edits& edits);

} // namespace kiln::fuzz
