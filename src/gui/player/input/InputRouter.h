#pragma once

#include "core/input/InputEvent.h"
#include "gui/player/input/HudPointer.h"

#include <set>

class QEvent;

namespace kiln {

class HudChannel;

/// Decides whether a player's input is for an interface or for the game, and gives it to the interface.
/// Only a text field that is being edited, or an open menu, takes the keyboard, and only a menu takes gamepads.
class InputRouter {
public:
    using Outlet = std::function<void(const InputEvent&)>;

    /// `toGame` takes the releases of what was held when an interface took over.
    InputRouter(HudChannel& channel, Interfaces& interfaces, Outlet toGame);

    /// Returns whether an interface took it, so that the game must not get it.
    bool offer(const InputEvent& event);
    /// A key that is held has repeated.
    void repeat(Key key);
    /// An input method's question, or text that is not yet settled.
    void offerInputMethod(QEvent& event);

    /// After each tick.
    void update();
    /// Before each frame, since what the pointer is over depends on the cameras.
    void aimAgain();

    bool isEditing() const;
    bool hasOpenMenu() const;

private:
    /// Null while the game has the keyboard.
    QuickScene* typist() const;
    bool takesGamepads() const;
    bool offerKey(const KeyEvent& event);
    bool offerText(const TextEvent& event);
    bool offerWheel(const WheelEvent& event);
    bool offerPadButton(const PadButtonEvent& event);
    bool offerPadAxis(const PadAxisEvent& event);
    /// Returns whether it was wanted for a new binding.
    bool tellListener(Control control);
    void announce(Control control);
    bool isFor(std::string_view action, Control control) const;
    void sendKey(int code, bool down, bool repeats = false);
    void steer(int code, bool down);
    void settle();
    void releaseTaken();

    HudChannel* m_channel;
    Interfaces* m_interfaces;
    Outlet m_toGame;
    HudPointer m_pointer;
    std::set<Key> m_down;
    std::set<std::pair<int, PadAxis>> m_pushed; ///< Axes that are far enough out to count as pressed.
    int m_steering = 0;                         ///< The arrow key that a gamepad holds.
    int m_steeredTicks = 0;
    // What the game takes to be held.
    std::set<Key> m_gameKeys;
    std::set<std::pair<int, PadButton>> m_gameButtons;
    std::set<std::pair<int, PadAxis>> m_gameAxes;
    bool m_swallowsText = false; ///< The last key was no typing, but its text is still to come.
    bool m_wasEditing = false;
};

} // namespace kiln
