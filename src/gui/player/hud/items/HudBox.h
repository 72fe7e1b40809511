#pragma once

#include "gui/player/bridge/LiveObject.h"

#include <QQuickItem>

namespace kiln {

class Follow;

/// Holds one interface on the screen. It covers the view, or the pane of the camera that its object is at or below.
class HudBox : public QQuickItem {
    Q_OBJECT

public:
    /// Given a camera, it covers that one's pane.
    HudBox(LiveObject owner, Slot camera, QQuickItem* parent);

    /// The one that an item is in, if any.
    static HudBox* around(const QQuickItem& item);

    const LiveObject& owner() const { return m_owner; }

    /// Lays itself out and moves the items that follow objects, by the scenes' last extract().
    void place(QSize view);
    void add(Follow& follower);

    struct Projected {
        QPointF point; ///< In this item.
        bool isInView = false;
        float distance = 0.0f;
    };
    /// Where a point is seen in a scene: through this box's camera if that is of the scene, else through its main one.
    Projected project(RunningScene& scene, glm::vec3 position) const;

private:
    LiveObject m_owner;
    Slot m_fixedCamera;
    Slot m_camera = noSlot;
    QSize m_view;
    QList<QPointer<Follow>> m_followers;
};

} // namespace kiln
