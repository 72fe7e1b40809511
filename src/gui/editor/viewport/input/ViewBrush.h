#pragma once

#include "gui/editor/viewport/input/Interaction.h"

#include <QObject>

#include <memory>

namespace kiln {

/// Something that is drawn with in the viewport. While it is in hand, it has the left button and hides the gizmo.
class ViewBrush : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual bool isInHand() const = 0;
    virtual void putDown() = 0;

    /// Null if there is nothing to draw on under the pointer.
    virtual std::unique_ptr<Interaction> beginStroke(const Pointer& pointer) = 0;
    /// Shows what a stroke from there would reach.
    virtual void paintRing(OverlayPainter& painter, glm::vec2 pixel) const = 0;

signals:
    /// It was taken up or put down, or one of its settings has changed.
    void changed();
    /// A stroke has gone on, so the scene has to be drawn again.
    void draftChanged();
};

} // namespace kiln
