#pragma once

#include <QMainWindow>

#include <filesystem>

namespace kiln {

class AssetCommands;
class AssetPanel;
class BakeBanner;
class BrickDock;
class CodeDocks;
class DebugDocks;
class EditCommands;
class FileCommands;
class GraphDock;
class Layouts;
class TreeCommands;
class PlayCommands;
class PlaySession;
class SceneViews;
class Teamwork;
class ViewportPanel;
class Workspace;

/// The viewport among its docks, under the menus and the toolbar. The workspace and the session must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, PlaySession& play);

    FileCommands& files() const { return *m_files; }
    Teamwork& teamwork() const { return *m_teamwork; }

    /// Opens `path`, or with none the last project or the sample game. Then offers what a crash has left.
    void start(const std::filesystem::path& path);

    /// Brings the Assets dock to the front with that file of the project selected.
    Q_INVOKABLE void showAsset(const QString& path);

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
    void showWelcome();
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
    TreeCommands* m_objects;
    AssetCommands* m_assetCommands;
    SceneViews* m_views;
    Layouts* m_layouts;
    Teamwork* m_teamwork;
    BakeBanner* m_bake = nullptr;
    AssetPanel* m_assets = nullptr;
    QDockWidget* m_assetsDock = nullptr;
    QDockWidget* m_welcomeDock = nullptr;
    QDockWidget* m_treeDock = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    GraphDock* m_graphDock = nullptr;
    DebugDocks* m_debug = nullptr;
    QDockWidget* m_consoleDock = nullptr;
    QDockWidget* m_shadersDock = nullptr;
    BrickDock* m_bricksDock = nullptr;
    QDockWidget* m_timelineDock = nullptr;
    QList<QDockWidget*> m_teamDocks;
};

} // namespace kiln
