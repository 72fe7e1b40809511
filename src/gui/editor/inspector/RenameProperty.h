#pragma once

#include "core/base/Name.h"

class QWidget;

namespace kiln {

class Workspace;

/// Asks for a property's new name, and gives it that in the whole project as one undo step.
void askToRenameProperty(Workspace& workspace, Name property, QWidget* window);

} // namespace kiln
