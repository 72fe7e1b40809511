#pragma once

#include "core/base/Result.h"
#include "script/editing/EditCall.h"

#include <kiln/plugin.h>

#include <QObject>

#include <filesystem>
#include <future>

class QDockWidget;
class QMainWindow;
class QMenu;
class QTimer;

struct KilnEditor {};

namespace kiln {

class Workspace;

/// Builds the docks of a trusted project's plugins in the background, and keeps the latest in the window.
/// This is the only code of a project's that runs in the editor's process, beside QML that the user has switched on.
class PluginDocks : public QObject, private KilnEditor {
    Q_OBJECT

public:
    /// Each dock gets an entry in `menu`, above `before`.
    PluginDocks(Workspace& workspace, QMainWindow& window, QMenu& menu, QAction& before);
    ~PluginDocks() override;

private:
    struct Built {
        std::vector<std::filesystem::path> libraries;
        std::vector<Error> faults;
    };

    void follow();
    void poll();
    void load(const std::vector<std::filesystem::path>& libraries);
    void addDock(const QString& title, QWidget* widget);
    void edit(const QString& label, const std::function<void(KilnCall*)>& work);

    Workspace* m_workspace;
    QMainWindow* m_window;
    QMenu* m_menu;
    QAction* m_before;
    QTimer* m_pollTimer;
    QTimer* m_changeTimer;
    std::filesystem::path m_root;
    std::future<Built> m_building;
    bool m_isOutdated = false;
    std::vector<std::filesystem::path> m_loaded;
    std::map<QString, QDockWidget*> m_docks;
    std::vector<std::pair<void (*)(void*), void*>> m_listeners;
    script::EditCall m_call;
    bool m_isEditing = false;
};

} // namespace kiln
