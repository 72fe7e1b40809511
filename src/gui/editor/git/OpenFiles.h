#pragma once

#include "core/files/FileWatch.h"
#include "core/reflect/Value.h"

#include <map>

class QWidget;

namespace kiln {

class CodePanel;
class FileCommands;
class Workspace;

/// The scenes in all tabs and the Code dock's files, which Git knows only as they are on disk.
class OpenFiles {
public:
    /// Of each tab's scene, by the project's name for it.
    using Stamps = std::map<std::string, FileStamp>;

    OpenFiles(Workspace& workspace, FileCommands& files, CodePanel& code, QWidget& window);

    /// The project's names for those with unsaved edits.
    StringList unsaved() const;
    /// False if one could not be saved, or the user would rather not. A scene that has no file yet is left alone.
    bool saveAll();

    /// Brings a scene or a prefab to the front. A failure is shown.
    bool showScene(const std::string& path);
    /// Shows a file where it can be edited.
    void edit(const std::string& path, int line);

    Stamps stamps() const;
    /// Reloads all that has changed since `before`, and closes the tabs whose files have gone.
    void pickUpChanges(const Stamps& before);

private:
    void closeVanished(const std::string& path);

    Workspace* m_workspace;
    FileCommands* m_files;
    CodePanel* m_code;
    QWidget* m_window;
};

} // namespace kiln
