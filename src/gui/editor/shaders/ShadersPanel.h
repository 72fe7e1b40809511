#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QSortFilterProxyModel;
class QTimer;
class QTreeView;

namespace kiln {

class GameProcess;
class ProgramFeed;
class ProgramModel;
class Renderer;
class Workspace;
struct ProgramInfo;

/// Lists the GPU programs of the running game, or else of the editor. It asks for them only while it is watched.
class ShadersPanel : public QWidget {
    Q_OBJECT

public:
    /// `renderer` gives the one that draws the workspace's stage, or null.
    ShadersPanel(Workspace& workspace, GameProcess& game, std::function<const Renderer*()> renderer);

    /// Follows QDockWidget::visibilityChanged(), since a dock behind another tab is not hidden.
    void setWatched(bool watched);

private:
    QLayout* makeBar();
    void showPrograms(const std::vector<ProgramInfo>& programs);
    void updateActions();
    /// Null unless a row is selected.
    const ProgramInfo* chosen() const;
    /// The chosen program's files that exist, as the project names them.
    QStringList chosenFiles() const;

    void selectUsers();
    void openFile();
    void viewTexts();
    void setPinned(bool pinned);

    Workspace* m_workspace;
    ProgramFeed* m_feed;
    ProgramModel* m_model;
    QSortFilterProxyModel* m_filter;
    QTreeView* m_view;
    QLabel* m_summary;
    QTimer* m_refreshTimer;
    QAction* m_selectAction = nullptr;
    QAction* m_openAction = nullptr;
    QAction* m_viewAction = nullptr;
    QAction* m_pinAction = nullptr;
};

} // namespace kiln
