#pragma once

#include "gui/editor/viewport/math/EditorCamera.h"

#include <QObject>

#include <filesystem>
#include <map>

namespace kiln {

class Viewpoint;
class Workspace;

/// Gives each tab a view of its own, and keeps a project's tabs, views and locks from one start to the next.
class SceneViews : public QObject {
public:
    SceneViews(Workspace& workspace, Viewpoint& viewpoint, QObject* parent);

    /// The folder of the project that save() was last called for, if it is still there.
    static std::filesystem::path lastProject();

    void save();
    /// Opens the tabs that the open project last had, in place of the present one.
    void restore();

private:
    void followTab();
    QString settingsKey() const;

    Workspace* m_workspace;
    Viewpoint* m_viewpoint;
    std::map<int, EditorCamera> m_cameras; ///< By the tab's id.
    int m_shown = 0;
};

} // namespace kiln
