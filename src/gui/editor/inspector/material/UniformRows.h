#pragma once

#include "gui/editor/inspector/outline/Outline.h"

// The rows for the uniforms of any shader, whichever component or file names it.

namespace kiln {

class Section;

/// Adds a subsection with a row for each parameter of the shader that `component` gives the outline's object, if there
/// are any. The rows write `uniforms.NAME` of every selected object whose shader has that parameter.
void addObjectUniforms(Section& section, Workspace& workspace, PlaySession& play, const Outline& outline,
                       const ComponentType& component);

/// The same for the `[uniforms]` of the outline's material file.
void addFileUniforms(Section& section, Workspace& workspace, const std::shared_ptr<const ValueSource>& file,
                     const Outline& outline);

/// A flagged, removable row for each of `values` that none of the shaders takes.
std::vector<QWidget*> makeUnusedUniformRows(Workspace& workspace, const std::shared_ptr<const ValueSource>& source,
                                            const Outline::Named& values, const Outline::Shaders& shaders);

} // namespace kiln
