#pragma once

#include <filesystem>

class QWidget;

namespace kiln {

class Workspace;

/// With the command that the user has chosen, or else the system's program for the file. A failure is reported.
void openInExternalEditor(Workspace& workspace, const std::filesystem::path& file, int line);

/// Asks for that command.
void chooseExternalEditor(QWidget* parent);

} // namespace kiln
