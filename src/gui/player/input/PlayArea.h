#pragma once

#include <QRect>

#include <functional>

class QWindow;

namespace kiln {

/// Where a game is played: all of a window, or a widget or an item in another's.
struct PlayArea {
    std::function<QWindow*()> window; ///< It may give null.
    std::function<QRect()> rect;      ///< In that window.
    std::function<bool()> hasFocus;
    std::function<void()> takeFocus;
    std::function<void(bool)> hideCursor;
    bool isShared = true; ///< Other games may be beside it, so it has the gamepads only along with the focus.
};

} // namespace kiln
