#include "gui/player/hud/items/HudBox.h"

#include "core/components/Camera.h"
#include "core/world/ScreenLayout.h"
#include "game/RunningScene.h"
#include "gui/player/hud/items/Follow.h"

namespace kiln {
namespace {

Slot cameraWithPaneAbove(Object object)
{
    for (; object; object = object.parent()) {
        if (const auto* camera = object.find<Camera>(); camera && camera->place != Camera::Place::Window)
            return object.slot();
    }
    return noSlot;
}

std::optional<Pane> paneOf(RunningScene& scene, Slot camera, QSize view)
{
    const ScreenLayout& layout = scene.stage().extractor().layout();
    for (std::size_t index = 0; index < layout.paneCount(); ++index) {
        const Pane pane = layout.pane(index, scene.stage().world(), {view.width(), view.height()});
        if (pane.camera == camera)
            return pane;
    }
    return {};
}

} // namespace

HudBox::HudBox(LiveObject owner, Slot camera, QQuickItem* parent) : m_owner(std::move(owner)), m_fixedCamera(camera)
{
    setParentItem(parent);
}

HudBox* HudBox::around(const QQuickItem& item)
{
    QQuickItem* above = item.parentItem();
    while (above && !qobject_cast<HudBox*>(above))
        above = above->parentItem();
    return static_cast<HudBox*>(above);
}

void HudBox::add(Follow& follower)
{
    m_followers.removeAll(nullptr);
    if (!m_followers.contains(&follower))
        m_followers.append(&follower);
}

void HudBox::place(QSize view)
{
    const Object owner = m_owner.get();
    if (!owner)
        return;
    m_view = view;
    m_camera = m_fixedCamera != noSlot ? m_fixedCamera : cameraWithPaneAbove(owner);
    const std::optional<Pane> pane =
        m_camera == noSlot ? Pane{.size = {view.width(), view.height()}} : paneOf(*m_owner.scene(), m_camera, view);
    setVisible(pane.has_value());
    if (!pane)
        return;
    setPosition(QPointF(pane->corner.x, pane->corner.y));
    setSize(QSizeF(pane->size.x, pane->size.y));
    setClip(m_camera != noSlot);
    // A copy, because a binding that runs now may make another.
    for (const QList<QPointer<Follow>> followers = m_followers; Follow* each : followers) {
        if (each)
            each->place(*this);
    }
}

HudBox::Projected HudBox::project(RunningScene& scene, glm::vec3 position) const
{
    const Extractor& extractor = scene.stage().extractor();
    const Slot camera =
        m_camera != noSlot && &scene == m_owner.scene().get() ? m_camera : extractor.layout().mainCamera();
    const std::optional<Pane> pane = paneOf(scene, camera, m_view);
    if (!pane)
        return {};
    const View view = extractor.viewThrough(camera);
    const glm::vec4 clip = view.worldToClip(pane->size.x / pane->size.y) * glm::vec4(position, 1.0f);
    // Behind the camera, it stays on the side to which one would have to turn.
    const glm::vec3 seen = glm::vec3(clip) / std::max(std::abs(clip.w), 1e-4f);
    const glm::vec2 point = pane->corner + (glm::vec2(seen.x, -seen.y) + 1.0f) / 2.0f * pane->size;
    return {QPointF(point.x, point.y) - QQuickItem::position(),
            clip.w > 0.0f && glm::all(glm::lessThanEqual(glm::abs(seen), glm::vec3(1.0f))),
            glm::distance(view.position(), position)};
}

} // namespace kiln
