#pragma once

#include "core/base/Result.h"
#include "core/draw/Quality.h"
#include "gui/editor/viewport/draw/ColliderLines.h"
#include "gui/editor/viewport/draw/PreviewClock.h"

#include <QOpenGLWidget>

#include <glm/glm.hpp>

#include <memory>

namespace kiln {

class GridPass;
class Renderer;
class Viewpoint;
class WirePass;
class Workspace;
struct DrawList;
struct PickHit;
struct Sighting;
struct View;

/// The part of the viewport that OpenGL draws: the scene, the grid, colliders and the selection's outline.
/// It draws only when one of them has changed, or while the picture is animated.
class SceneCanvas : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Make a canvas only if this succeeds: Qt cannot show any of a window that holds a QOpenGLWidget with no context.
    static Result<> checkOpenGl();

    SceneCanvas(Workspace& workspace, const Viewpoint& viewpoint, QWidget* parent);
    ~SceneCanvas() override;

    void setGridVisible(bool visible);
    void setFiltersVisible(bool visible);
    void setWireframe(bool wireframe);
    void setQuality(Quality quality);
    /// Otherwise only the selection's are drawn.
    void setAllCollidersVisible(bool visible);

    PreviewClock& clock() { return m_clock; }
    /// Null until the canvas has been shown.
    const Renderer* renderer() const { return m_renderer.get(); }

    /// At a logical pixel. Empty until the canvas has been shown.
    std::optional<PickHit> pick(glm::vec2 pixel);

    /// See Renderer::measure().
    Result<Sighting> measure(const DrawList& list, const View& view, glm::ivec2 size, std::uint32_t owner);

    glm::ivec2 deviceSize() const;

signals:
    void failed(const kiln::Error& error);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void releaseGl();
    /// Null while the scene is to be shaded.
    WirePass* wires();
    std::vector<std::uint32_t> outlinedSlots() const;

    Workspace* m_workspace;
    const Viewpoint* m_viewpoint;
    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<GridPass> m_grid;
    std::unique_ptr<WirePass> m_wires;
    ColliderLines m_colliders;
    PreviewClock m_clock;
    QMetaObject::Connection m_contextWatch;
    bool m_gridVisible = true;
    bool m_filtersVisible = true;
    bool m_wireframe = false;
    Quality m_quality = Quality::Auto;
};

} // namespace kiln
