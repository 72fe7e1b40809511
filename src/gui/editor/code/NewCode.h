#pragma once

#include "core/base/Name.h"

class QMenu;
class QWidget;

// Each asks for a name, writes a short file that works, and opens it in the Code dock.

namespace kiln {

class Workspace;

void fillNewCodeMenu(QMenu& menu, Workspace& workspace);

/// Returns the component's name once it can be added to objects, or else an empty one.
Name newScriptComponent(Workspace& workspace, QWidget* parent);

} // namespace kiln
