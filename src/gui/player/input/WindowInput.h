#pragma once

#include "gui/player/input/CursorKeeper.h"
#include "gui/player/input/Gamepads.h"

#include <QSize>

#include <set>

class QEvent;
class QKeyEvent;
class QMouseEvent;

namespace kiln {

class Game;
class InputRouter;
class Player;

/// Turns what a player does at a window into a game's events, and does what the game asks of the devices.
class WindowInput {
public:
    /// `player` gives what takes the events, or null while there is none. The game must outlive this.
    WindowInput(PlayArea area, Game& game, std::function<Player*()> player);
    ~WindowInput();

    /// Positions in events are within the area. Returns whether the event needs nothing more.
    bool take(QEvent& event);

    /// Before ticks: sends what comes in no event of the window's.
    void poll();
    /// After ticks. This is when gamepads are first looked for, which keeps that from delaying the first frame.
    void obey();

    /// While a game stands still, its cursor is free and its gamepads are at rest.
    void setSuspended(bool suspended);

private:
    void post(const InputEvent& event) const;
    InputRouter* router() const;
    bool takeInputMethod(QEvent& event) const;
    void loseFocus();
    void takeKey(const QKeyEvent& event);
    void takeMouse(const QMouseEvent& event);
    void setKey(Key key, bool down);
    void openGamepads();

    PlayArea m_area;
    Game* m_game;
    DeviceRequests* m_requests;
    std::function<Player*()> m_player;
    CursorKeeper m_cursor;
    std::unique_ptr<Gamepads> m_gamepads;
    bool m_lacksGamepads = false;
    std::set<Key> m_held;
    QSize m_size;                 ///< As last sent.
    bool m_isCentred = false;     ///< Whether the pointer was last sent as captured.
    bool m_pointerJumped = false; ///< The way to its next position is no motion.
};

} // namespace kiln
