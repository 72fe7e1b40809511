#pragma once

#include "core/input/DeviceRequests.h"

#include "gui/player/input/PlayArea.h"

namespace kiln {

/// Gives a window the cursor that its game asks for, as far as the player allows.
class CursorKeeper {
public:
    explicit CursorKeeper(const PlayArea& area) : m_area(&area) {}

    void ask(CursorMode mode);
    /// While a game stands still, the cursor is the desktop's.
    void setSuspended(bool suspended);

    /// The player takes the cursor out of a capture. It stays free until retake(), or until the game asks anew.
    void free();
    /// For a click. Returns whether it was needed to capture the cursor.
    bool retake();

    bool isCaptured() const { return m_shown == CursorMode::Captured; }
    /// Whether the game wants the cursor and does not have it.
    bool isWithheld() const { return m_asked == CursorMode::Captured && !isCaptured(); }

    /// How far the mouse has moved in capture since the last call.
    QPoint takeMotion();

private:
    void update();
    QPoint centre() const;
    void recentre();

    const PlayArea* m_area;
    CursorMode m_asked = CursorMode::Visible;
    CursorMode m_shown = CursorMode::Visible;
    bool m_isSuspended = false;
    bool m_isFreed = false;
    QPoint m_last; ///< On the screen.
};

} // namespace kiln
