#pragma once

#include "gui/editor/viewport/Picker.h"
#include "gui/editor/viewport/Viewpoint.h"
#include "gui/editor/viewport/input/FileDrop.h"
#include "gui/editor/viewport/input/Interaction.h"
#include "gui/editor/viewport/math/Gizmo.h"

#include <QWidget>

namespace kiln {

class Overlay;
class ViewBrush;

/// The 3D view: stacks the canvas and the overlay, and hands each event to the Interaction that it belongs to.
class Viewport : public QWidget {
    Q_OBJECT

public:
    struct Options {
        Tool tool = Tool::Move;
        bool localAxes = false;
        bool snaps = false;
        bool showsGrid = true;
        bool showsMarkers = true;
        bool showsFilters = true;
        bool showsAllColliders = false;
        bool showsWireframe = false;
        bool animates = true;
    };

    /// Without `withOpenGl` nothing is drawn, but the camera and the picker still answer.
    Viewport(Workspace& workspace, bool withOpenGl, QWidget* parent);
    ~Viewport() override;

    Viewpoint& viewpoint() { return m_viewpoint; }
    const Picker& picker() const { return m_picker; }
    /// Null without OpenGL.
    SceneCanvas* canvas() const { return m_canvas.get(); }
    /// Empty while nothing is selected.
    const std::optional<Gizmo>& gizmo() const { return m_gizmo; }

    const Options& options() const { return m_options; }
    void setOptions(const Options& options);

    /// Starts an Interaction that needs no button held. `make` gets the pointer, and may return null.
    /// A click, Enter or one of `endKeys` finishes it, and Esc or the right button cancels it.
    void beginModal(const std::function<std::unique_ptr<Interaction>(const Pointer&)>& make, const QString& hint,
                    const QList<QKeySequence>& endKeys = {});

    /// Call it once, with a brush that lasts as long as the view.
    void setBrush(ViewBrush& brush);
    void putBrushDown();

    /// `paint` draws over the scene from now on, below the gizmo.
    void addToOverlay(std::function<void(OverlayPainter&)> paint) { m_painters.push_back(std::move(paint)); }
    void updateOverlay();

signals:
    /// The right button was clicked, with no flight in between. The point is the screen's.
    void menuRequested(QPoint point);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A button that is down. It is a click until the pointer has gone a few pixels.
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        Pointer start;
        bool isUsed = false; ///< The pointer has moved since, or a key or the wheel was used.
    };

    bool holdsBrush() const;
    void handleKey(const QKeyEvent& event);
    std::unique_ptr<Interaction> beginDrag(const Press& press);
    void click(const Pointer& pointer);
    void cancelInteraction();
    bool isModal() const { return m_press && m_press->button == Qt::NoButton; }
    void finishModal();
    void hover(const std::optional<Pointer>& pointer);
    std::optional<Handle> handleAt(glm::vec2 pixel) const;

    void placeGizmo();
    void paintOverlay(OverlayPainter& painter) const;
    void paintClipPath(OverlayPainter& painter, const Projection& projection) const;
    void paintMarkers(OverlayPainter& painter, const Projection& projection) const;

    Workspace* m_workspace;
    Viewpoint m_viewpoint;
    std::unique_ptr<SceneCanvas> m_canvas;
    Picker m_picker;
    Overlay* m_overlay;
    std::vector<std::function<void(OverlayPainter&)>> m_painters;
    ViewBrush* m_brush = nullptr;
    Options m_options;
    std::optional<Gizmo> m_gizmo;
    std::optional<Pointer> m_pointer; ///< Empty while it is elsewhere.
    std::optional<Press> m_press;     ///< With no button, it stands for a modal interaction.
    QString m_modalHint;
    QList<QKeySequence> m_modalEndKeys;
    std::unique_ptr<Interaction> m_interaction;
    std::optional<FileDrop> m_drop;
};

} // namespace kiln
