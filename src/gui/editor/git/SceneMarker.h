#pragma once

#include "core/scene/Edit.h"
#include "gui/editor/git/GitWorker.h"

#include <QTimer>

#include <filesystem>

namespace kiln {

class SceneTreePanel;
class Workspace;

/// Has the scene tree mark the objects that differ from the last commit's.
///
/// A worker holds the committed scene and a copy of the open one, and is sent the Edits. So an edit costs the editor's
/// thread the same in a scene of any size, and outside a repository there is no copy.
class SceneMarker : public QObject {
public:
    SceneMarker(Workspace& workspace, SceneTreePanel& tree, QObject* parent);
    ~SceneMarker() override;

    /// Finds out soon whether the last commit is still the same.
    void lookAgain();

private:
    class Mirror;
    struct Report;

    void startOver();
    void follow(const Edit& edit);
    void send();
    void receive(Report report);

    Workspace* m_workspace;
    SceneTreePanel* m_tree;
    std::filesystem::path m_file;
    QTimer m_pause;
    Edits m_unsent;
    int m_generation = 0;      ///< Of the open document.
    bool m_isWanted = false;   ///< The worker has found a commit to compare with.
    bool m_isMirrored = false; ///< It has the scene, but for m_unsent.
    bool m_isWorking = false;
    std::unique_ptr<Mirror> m_mirror; ///< The worker's.
    GitWorker m_worker;               ///< Last, so that it ends before what it uses is destroyed.
};

} // namespace kiln
