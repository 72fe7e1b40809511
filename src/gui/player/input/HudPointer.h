#pragma once

#include "gui/player/bridge/LiveObject.h"

#include <QEvent>
#include <QPointF>
#include <QPointer>

namespace kiln {

class Game;
class Interfaces;
class QuickScene;
struct Segment;

/// Gives the mouse to the interface that it is over: the screen's, or a panel's through the camera's ray.
/// The scenes must have been extracted since the last tick.
class HudPointer {
public:
    HudPointer(Game& game, Interfaces& interfaces) : m_game(&game), m_interfaces(&interfaces) {}

    Qt::KeyboardModifiers modifiers;

    /// In the view's pixels.
    void moveTo(QPointF position);
    /// For when the camera or the panels may have moved.
    void aimAgain();

    /// Each returns whether an interface took it.
    bool press(Qt::MouseButton button);
    bool turnWheel(QPointF notches);
    void release(Qt::MouseButton button);

    /// The panel that took the last press, if one did.
    QuickScene* focusedPanel() const;
    void leavePanel();

private:
    struct Aim {
        LiveObject object;
        QPointer<QuickScene> scene;
        QPointF position;
    };

    std::optional<Segment> rayIn(RunningScene& scene) const;
    Aim findAim() const;
    /// Where the pointer is in what has the grab.
    QPointF grabbedPosition() const;
    bool send(QuickScene& scene, QEvent::Type type, QPointF position, Qt::MouseButton button) const;

    Game* m_game;
    Interfaces* m_interfaces;
    std::optional<QPointF> m_position;
    Qt::MouseButtons m_buttons;
    Aim m_aim;                   ///< The panel under the pointer, or the one that is being dragged on.
    QPointer<QuickScene> m_grab; ///< What took the press of the buttons that are down.
    QPointer<QuickScene> m_focused;
    std::pair<std::uint64_t, QPointF> m_lastPress; ///< Its tick and place; tick 0 is none.
};

} // namespace kiln
