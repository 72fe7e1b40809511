#pragma once

#include "gui/editor/inspector/editors/FieldEditor.h"

namespace kiln {

/// For a field that names a shader: lists the files that suit it, offers new ones, and has a button that edits it.
FieldEditor* makeShaderEditor(const Binding& binding);

} // namespace kiln
