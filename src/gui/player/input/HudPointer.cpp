#include "gui/player/input/HudPointer.h"

#include "core/interface/Cards.h"
#include "core/world/ScreenLayout.h"
#include "game/Game.h"
#include "game/draw/PanelRay.h"
#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/QuickScene.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QQuickItem>
#include <QStyleHints>

#include <ranges>

namespace kiln {
namespace {

QPointF placeIn(const QuickScene& scene, glm::vec2 uv)
{
    return {uv.x * scene.root().width(), uv.y * scene.root().height()};
}

/// Flicks and taps are told by it. To Qt, 0 means none.
ulong timestampIn(const Game& game)
{
    return 1 + game.ticks() * 1000 / ticksPerSecond;
}

} // namespace

bool HudPointer::send(QuickScene& scene, QEvent::Type type, QPointF position, Qt::MouseButton button) const
{
    QMouseEvent event(type, position, position, position, button, m_buttons, modifiers);
    event.setTimestamp(timestampIn(*m_game));
    return scene.point(event, position);
}

void HudPointer::moveTo(QPointF position)
{
    m_position = position;
    if (!m_grab || m_grab == &m_interfaces->screen())
        send(m_interfaces->screen(), QEvent::MouseMove, position, Qt::NoButton);
    aimAgain();
}

std::optional<Segment> HudPointer::rayIn(RunningScene& scene) const
{
    const QSizeF view = m_interfaces->screen().root().size();
    const glm::vec2 point(m_position->x(), m_position->y());
    const Extractor& extractor = scene.stage().extractor();
    const std::optional<Pane> pane =
        extractor.layout().paneAt(scene.stage().world(), {view.width(), view.height()}, point);
    if (!pane)
        return std::nullopt;
    return extractor.viewThrough(pane->camera).rayThrough(pane->normalized(point), pane->size.x / pane->size.y);
}

HudPointer::Aim HudPointer::findAim() const
{
    if (m_grab && m_grab == m_aim.scene && m_aim.object.get()) {
        RunningScene& scene = *m_aim.object.scene();
        const std::optional<Segment> ray = rayIn(scene);
        const auto uv =
            ray ? placeOnPanel(scene.stage().extractor().drawList(), m_aim.object.get().slot(), *ray) : std::nullopt;
        return {m_aim.object, m_aim.scene, uv ? placeIn(*m_aim.scene, *uv) : m_aim.position};
    }
    if (m_grab || m_interfaces->screen().hasOpenMenu())
        return {};
    for (const std::shared_ptr<RunningScene>& scene : m_game->scenes().all() | std::views::reverse) {
        World& world = scene->stage().world();
        const std::optional<Segment> ray = world.column<Panel>().owners().empty() ? std::nullopt : rayIn(*scene);
        const auto hit = ray ? findPanelOnRay(world, scene->stage().extractor().drawList(), *ray) : std::nullopt;
        if (QuickScene* panel = hit ? m_interfaces->panelOf(world.at(hit->panel)) : nullptr)
            return {{world.at(hit->panel), scene}, panel, placeIn(*panel, hit->uv)};
    }
    return {};
}

void HudPointer::aimAgain()
{
    if (!m_position)
        return;
    const Aim before = std::exchange(m_aim, findAim());
    if (before.scene && before.scene != m_aim.scene) {
        QEvent leave(QEvent::Leave);
        before.scene->type(leave);
    }
    if (m_aim.scene && (before.scene != m_aim.scene || before.position != m_aim.position))
        send(*m_aim.scene, QEvent::MouseMove, m_aim.position, Qt::NoButton);
}

QPointF HudPointer::grabbedPosition() const
{
    return m_grab == &m_interfaces->screen() ? *m_position : m_aim.position;
}

bool HudPointer::press(Qt::MouseButton button)
{
    if (!m_position)
        m_position.emplace();
    aimAgain();
    m_buttons |= button;
    QuickScene& screen = m_interfaces->screen();
    const bool hadMenu = screen.hasOpenMenu();
    if (m_grab) {
        send(*m_grab, QEvent::MouseButtonPress, grabbedPosition(), button);
        return true;
    }
    if (send(screen, QEvent::MouseButtonPress, *m_position, button) || hadMenu)
        m_grab = &screen;
    else if (m_aim.scene && send(*m_aim.scene, QEvent::MouseButtonPress, m_aim.position, button))
        m_grab = m_aim.scene;
    if (m_focused != m_grab)
        leavePanel();
    if (m_grab != &screen)
        m_focused = m_grab;

    const std::uint64_t now = m_game->ticks() + 1;
    const auto [tick, place] = std::exchange(m_lastPress, {now, *m_position});
    const auto interval = static_cast<std::uint64_t>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    if (m_grab && tick != 0 && (now - tick) * 1000 / ticksPerSecond < interval
        && (place - *m_position).manhattanLength() < 5) {
        send(*m_grab, QEvent::MouseButtonDblClick, grabbedPosition(), button);
        m_lastPress.first = 0;
    }
    return !m_grab.isNull();
}

void HudPointer::release(Qt::MouseButton button)
{
    if (!m_buttons.testFlag(button))
        return;
    m_buttons.setFlag(button, false);
    const bool isOnPanel = m_grab && m_grab == m_aim.scene;
    send(isOnPanel ? *m_grab : m_interfaces->screen(), QEvent::MouseButtonRelease,
         isOnPanel ? m_aim.position : *m_position, button);
    if (!m_buttons)
        m_grab.clear();
}

bool HudPointer::turnWheel(QPointF notches)
{
    const QPoint turn = (QPointF(-notches.x(), notches.y()) * QWheelEvent::DefaultDeltasPerStep).toPoint();
    const auto offer = [&](QuickScene& scene, QPointF position) {
        QWheelEvent event(position, position, {}, turn, m_buttons, modifiers, Qt::NoScrollPhase, false);
        event.setTimestamp(timestampIn(*m_game));
        return scene.point(event, position);
    };
    return offer(m_interfaces->screen(), m_position.value_or(QPointF())) || m_interfaces->screen().hasOpenMenu()
           || (m_aim.scene && offer(*m_aim.scene, m_aim.position));
}

QuickScene* HudPointer::focusedPanel() const
{
    return m_focused;
}

void HudPointer::leavePanel()
{
    if (m_focused)
        m_focused->endEditing();
    m_focused.clear();
}

} // namespace kiln
