#pragma once

#include "core/scene/ObjectId.h"
#include "gui/editor/viewport/math/EditorCamera.h"
#include "gui/editor/viewport/math/Projection.h"

#include <QObject>

#include <span>

namespace kiln {

class Workspace;

/// Where the viewport looks from: the editor's own camera, or the scene's.
/// It frames a scene that has just been opened, again as each model arrives, until the user steers or edits.
/// It also frames a newly placed model that is far too large or too small for the view.
class Viewpoint : public QObject {
    Q_OBJECT

public:
    explicit Viewpoint(Workspace& workspace);

    Projection projection() const;
    bool isOrthographic() const;
    const EditorCamera& camera() const { return m_camera; }
    /// "Perspective", "Top", "Scene camera"...
    QString description() const;

    /// In logical pixels.
    void resize(glm::vec2 size);

    /// Calls `change` with the editor's camera. A view through the scene's camera goes on from there.
    template <class Change> void steer(Change change)
    {
        takeControl();
        change(m_camera);
        emit changed();
    }

    /// Around what they draw. One that draws nothing counts as a point.
    Bounds boundsOfBranches(std::span<const ObjectId> roots) const;

    void frameSelection();
    void frameAll();
    /// Keeps the direction and the distance.
    void frameOrigin();

    bool hasSceneCamera() const;
    bool isThroughSceneCamera() const { return m_throughSceneCamera; }
    /// Turning it off goes back to where the editor's camera was.
    void setThroughSceneCamera(bool through);
    /// Moves the selected camera, or else the scene's first, to the view.
    void moveSceneCameraHere();

signals:
    void changed();

private:
    /// Around all that is drawn.
    const Bounds& content() const;
    void takeControl();
    void followStage();
    void frame(const Bounds& box);
    void frameOpenedScene();
    void framePlacedModels();
    Bounds boundsOfAll() const;
    /// All that is drawn but the sky, unless there is nothing else.
    Bounds boundsUnderSky() const;

    Workspace* m_workspace;
    EditorCamera m_camera;
    glm::vec2 m_size{800.0f, 600.0f};
    mutable std::optional<Bounds> m_content; ///< Found when first needed after a change.
    std::optional<View> m_sceneView;
    std::vector<ObjectId> m_placed; ///< Models whose size is not known yet.
    bool m_throughSceneCamera = false;
    bool m_awaitsContent = true;
    bool m_awaitsSize = true;
};

} // namespace kiln
