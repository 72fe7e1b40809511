#pragma once

#include "core/scene/ObjectId.h"
#include "gui/editor/viewport/math/Marker.h"

#include <QObject>

namespace kiln {

class SceneCanvas;
class Viewpoint;
class Workspace;
struct PickHit;
struct ScreenBox;

/// Says what is at a place in the picture. Pixels are logical ones.
class Picker : public QObject {
public:
    /// Without a canvas, no mesh is ever hit.
    Picker(Workspace& workspace, const Viewpoint& viewpoint, SceneCanvas* canvas);

    /// None while they are hidden, so that what is not seen is not hit.
    std::span<const Marker> markers() const;
    void setMarkersVisible(bool visible) { m_markersVisible = visible; }

    /// What a click may mean, the likeliest first: icons, then the mesh if it is not behind a light or a camera.
    std::vector<ObjectId> objectsAt(glm::vec2 pixel) const;
    std::vector<ObjectId> objectsIn(const ScreenBox& box) const;
    /// Empty if no mesh is drawn there.
    ObjectId meshAt(glm::vec2 pixel) const;

    /// On the surface that is seen there, or else on the ground, or else as far away as the camera's pivot.
    glm::vec3 pointAt(glm::vec2 pixel) const;

private:
    ObjectId objectFor(Slot slot) const;
    std::optional<PickHit> hitAt(glm::vec2 pixel) const;

    Workspace* m_workspace;
    const Viewpoint* m_viewpoint;
    SceneCanvas* m_canvas;
    bool m_markersVisible = true;
    mutable std::optional<std::vector<Marker>> m_markers; ///< Found when first needed after a change.
};

} // namespace kiln
