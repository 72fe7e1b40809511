#pragma once

#include <QWidget>

#include <functional>

namespace kiln {

class OverlayPainter;

/// A clear sheet over the canvas for gizmos, icons and text. Qt composes the two, so a highlight under the pointer
/// never draws the scene again, and lines are smooth whatever multisampling the driver has.
class Overlay : public QWidget {
public:
    using Paint = std::function<void(OverlayPainter&)>;

    Overlay(Paint paint, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Paint m_paint;
};

} // namespace kiln
