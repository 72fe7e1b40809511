#pragma once

#include "core/scene/ObjectId.h"

#include <QObject>

#include <optional>

namespace kiln {

class BrickCanvasModel;
class NodeCanvas;

/// Moves or copies the selected bricks to the object that they are dragged onto, in the tree or in the viewport.
class BrickTransfer : public QObject {
    Q_OBJECT

public:
    BrickTransfer(BrickCanvasModel& model, NodeCanvas& canvas);

private:
    /// Empty also for the object whose own logic this is.
    ObjectId receiverAt(QPoint global) const;
    QString nameOf(ObjectId object) const;
    void hover(const std::optional<QPoint>& global);
    void drop(QPoint global);
    void transfer(ObjectId receiver, bool moves);

    BrickCanvasModel* m_model;
    NodeCanvas* m_canvas;
};

} // namespace kiln
