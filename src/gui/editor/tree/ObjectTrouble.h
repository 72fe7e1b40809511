#pragma once

#include <QString>

namespace kiln {

class Workspace;
struct SceneObject;

/// What is wrong with an object and how to mend it, a line each. Empty if nothing is.
QString troubleWith(Workspace& workspace, const SceneObject& object);

} // namespace kiln
