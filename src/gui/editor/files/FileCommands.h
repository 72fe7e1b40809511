#pragma once

#include "gui/editor/files/SceneSaver.h"

#include <QObject>

#include <filesystem>

class QAction;
class QMenu;

namespace kiln {

/// The File menu: opening and leaving projects and tabs, with the questions that keep the user from losing work.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    FileCommands(Workspace& workspace, PlaySession& play, CodePanel& code, QWidget* window);

    SceneSaver& saver() const { return *m_saver; }

    void fillMenu(QMenu& menu);
    QList<QAction*> toolBarActions() const { return {m_open, m_save}; }

    /// Asks about unsaved changes first, and shows a failure. A scene of the open project gets a tab, and a graph
    /// leaves the scene open.
    bool open(const std::filesystem::path& path);
    void openSample();
    /// Returns whether the user made one.
    bool newProject(const QString& templateName = {});
    /// Has the user turn a game of the Blender Game Engine into a project, and opens that.
    void importGame();

    void showTab(int index);
    void closeTab(int index);

    /// Offers to keep the changes from play, and to save each tab's. False if the user would rather stay.
    bool confirmLeaving();

signals:
    /// The open project is about to be left, and its tabs are still there.
    void leaving();
    /// open() was given a material graph, which is now in the open project.
    void graphRequested(const std::string& path);

private:
    bool openNow(const std::filesystem::path& path);
    bool openInTab(const std::filesystem::path& path);
    bool saveForExport();
    bool leaveTab();
    bool confirmDropping();
    void chooseAndOpen();
    void fillRecent(QMenu& menu);

    Workspace* m_workspace;
    PlaySession* m_play;
    CodePanel* m_code;
    QWidget* m_window;
    SceneSaver* m_saver;
    QAction* m_open;
    QAction* m_save;
};

} // namespace kiln
