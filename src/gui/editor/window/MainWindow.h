#pragma once

#include <QMainWindow>

#include <filesystem>

namespace kiln {

class AssetCommands;
class BakeBanner;
class CodeDocks;
class EditCommands;
class EditorDocks;
class FileCommands;
class Layouts;
class PlayCommands;
class PlaySession;
class SceneViews;
class Teamwork;
class TreeCommands;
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

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCentre();
    void makeDocks();
    void makeObjectMenu();
    void makeMenus();
    void makeToolBar();
    void restoreLayout();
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
    EditorDocks* m_docks = nullptr;
};

} // namespace kiln
