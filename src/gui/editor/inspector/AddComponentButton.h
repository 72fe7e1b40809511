#pragma once

#include "core/scene/ObjectId.h"

#include <functional>
#include <vector>

class QWidget;

namespace kiln {

class Workspace;
struct ComponentType;

/// A button with a menu, in the order of the alphabet, of the components that `objectsWithout` gives any object for.
QWidget* makeAddComponentButton(Workspace& workspace,
                                const std::function<std::vector<ObjectId>(const ComponentType&)>& objectsWithout);

} // namespace kiln
