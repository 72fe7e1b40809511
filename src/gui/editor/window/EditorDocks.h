#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;

namespace kiln {

class AssetCommands;
class AssetPanel;
class CodeDocks;
class ConsolePanel;
class DebugDocks;
class DockHistory;
class FileCommands;
class PlaySession;
class SceneTreePanel;
class Teamwork;
class ViewportPanel;
class Workspace;

/// The editor's own docks: where each starts, and what brings it to the front.
class EditorDocks : public QObject {
    Q_OBJECT

public:
    /// What the docks show and work with.
    struct Parts {
        Workspace& workspace;
        PlaySession& play;
        ViewportPanel& viewport;
        CodeDocks& code;
        FileCommands& files;
        AssetCommands& assets;
        Teamwork& teamwork;
    };

    EditorDocks(const Parts& parts, QMainWindow& window);

    SceneTreePanel& tree() const { return *m_tree; }
    ConsolePanel& console() const { return *m_console; }
    /// For the Window menu.
    QList<QAction*> toggles() const;

    /// Puts every dock where Kiln's own layouts start from.
    void resetLayout();
    void showWelcome();
    void closeWelcome();
    void renameActiveObject();

private:
    void makeMainDocks(const Parts& parts);
    void makeToolDocks(const Parts& parts);
    void makeTeamDocks(const Parts& parts);
    void showAsset(const QString& path);

    QMainWindow* m_window;
    CodeDocks* m_code;
    DockHistory* m_history;
    SceneTreePanel* m_tree;
    ConsolePanel* m_console;
    AssetPanel* m_assets = nullptr;
    DebugDocks* m_debug = nullptr;
    QDockWidget* m_treeDock = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    QDockWidget* m_consoleDock = nullptr;
    QDockWidget* m_assetsDock = nullptr;
    QDockWidget* m_welcomeDock = nullptr;
    QDockWidget* m_shadersDock = nullptr;
    QList<QDockWidget*> m_toolDocks; ///< These and the next start closed, among the console's tabs.
    QList<QDockWidget*> m_teamDocks;
};

} // namespace kiln
