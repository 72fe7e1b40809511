#pragma once

#include <QTabBar>

namespace kiln {

class FileCommands;
class Workspace;

/// A tab for each of the workspace's scenes.
class SceneTabs : public QTabBar {
public:
    SceneTabs(Workspace& workspace, FileCommands& files);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    QSize tabSizeHint(int index) const override;

private:
    void refresh();

    Workspace* m_workspace;
    FileCommands* m_files;
};

} // namespace kiln
