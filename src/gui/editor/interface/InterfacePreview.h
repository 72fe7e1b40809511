#pragma once

#include "core/scene/Edit.h"

#include <QOpenGLWidget>

#include <memory>

namespace kiln {

class Workspace;

/// Shows the open scene as its game would start, in a window of a chosen size that is scaled to fit.
/// The game is never ticked, so no logic runs.
class InterfacePreview : public QOpenGLWidget {
    Q_OBJECT

public:
    /// An element as it was last drawn.
    struct Spot {
        ObjectId object;
        Name component;
        QRectF rect; ///< In the game's view.
        QRectF box;  ///< What it is anchored in; null in a menu.
    };

    InterfacePreview(Workspace& workspace, QWidget* parent);
    ~InterfacePreview() override;

    /// With an invalid size, it is the project's.
    void setWindowSize(QSize size);
    /// Whether the project's own QML and forms are run.
    void setRunsProject(bool runs);

    /// From back to front.
    const std::vector<Spot>& spots() const { return m_spots; }
    /// Between the game's view and this widget.
    QTransform fromView() const;

signals:
    void drawn();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void initializeGL() override;
    void paintGL() override;

private:
    struct Run;

    void start();
    void stop();
    void look();
    void openSelectedMenus();
    void findSpots();
    QRect frame() const;

    Workspace* m_workspace;
    std::unique_ptr<Run> m_run;
    QSize m_windowSize;
    bool m_runsProject = false;
    std::vector<Spot> m_spots;
    QMetaObject::Connection m_contextWatch;
    QTimer* m_looker;
    int m_looks = 0;
};

} // namespace kiln
