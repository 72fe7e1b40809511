#include "gui/player/hud/items/Follow.h"

#include "game/RunningScene.h"
#include "gui/player/bridge/ObjectBridge.h"
#include "gui/player/hud/items/HudBox.h"

namespace kiln {

void Follow::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange || change == ItemParentHasChanged)
        join();
}

void Follow::componentComplete()
{
    QQuickItem::componentComplete();
    join();
}

void Follow::join()
{
    if (HudBox* box = HudBox::around(*this))
        box->add(*this);
}

void Follow::place(const HudBox& box)
{
    const ObjectBridge* bridge = ObjectBridge::from(m_object);
    const LiveObject& target = bridge ? bridge->object() : box.owner();
    const Object object = target.get();
    HudBox::Projected seen;
    if (object && target.scene() && parentItem() && !object.world().isAsleep(object.slot())) {
        const Extractor& extractor = target.scene()->stage().extractor();
        glm::vec3 position = extractor.positionOf(object.slot());
        if (const Bounds bounds = m_isAbove ? extractor.boundsOf(object.slot()) : Bounds(); !bounds.empty())
            position.z = bounds.max.z;
        seen = box.project(*target.scene(), position + glm::vec3(m_offset.x(), m_offset.y(), m_offset.z()));
        // On whole pixels, text stays sharp, and an object at rest causes no repaint.
        setPosition((parentItem()->mapFromItem(&box, seen.point) - QPointF(width() / 2, height())).toPoint());
        if (std::exchange(m_distance, seen.distance) != seen.distance)
            emit distanceChanged();
    }
    if (std::exchange(m_isInView, seen.isInView) != seen.isInView)
        emit inViewChanged();
}

} // namespace kiln
