#pragma once

#include <QMainWindow>

namespace kiln {

class BrickDock;

class CodeDocks;
class DebugDocks;
class EditCommands;
class FileCommands;
class GraphDock;
class PlayCommands;
class PlaySession;
class ViewportPanel;
class Workspace;

/// The viewport among its docks, under the menus and the toolbar. The workspace and the session must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, PlaySession& play);

    FileCommands& files() const { return *m_files; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCentre();
    void makeDocks();
    void makeMenus();
    void makeToolBar();
    void restoreLayout();
    void resetLayout();
    void showTitle();
    void pickUpOutsideChangesSoon();

    Workspace* m_workspace;
    PlaySession* m_play;
    ViewportPanel* m_viewport;
    CodeDocks* m_code;
    FileCommands* m_files;
    EditCommands* m_edits;
    PlayCommands* m_playCommands;
    QAction* m_whyHidden;
    QDockWidget* m_treeDock = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    GraphDock* m_graphDock = nullptr;
    DebugDocks* m_debug = nullptr;
    QDockWidget* m_consoleDock = nullptr;
    QDockWidget* m_shadersDock = nullptr;
    BrickDock* m_bricksDock = nullptr;
    QDockWidget* m_timelineDock = nullptr;
};

} // namespace kiln
