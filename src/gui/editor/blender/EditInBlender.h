#pragma once

#include <string>

class QAction;
class QWidget;

namespace kiln {

class Workspace;

/// Opens a .blend file, named as in the project's files, in the user's Blender. A failure is reported.
/// isBlendFile() tells which files it is for.
void editInBlender(Workspace& workspace, const std::string& path);

/// Does that with the active object's model, and is enabled while that is a .blend file.
QAction* makeEditInBlenderAction(Workspace& workspace, QWidget* window);

/// Asks where Blender is, and then loads the .blend files again.
QAction* makeChooseBlenderAction(Workspace& workspace, QWidget* window);

} // namespace kiln
