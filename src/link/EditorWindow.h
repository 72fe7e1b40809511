#pragma once

#include <QRect>

namespace kiln {

/// Where the editor is on the screen, so that a game can open beside it. Empty if that is unknown.
struct EditorWindow {
    QRect frame;
    QRect view;     ///< Its 3D view, which a game may cover when there is no room beside the frame.
    quint64 id = 0; ///< The window system's.
};

/// Which of the windows that the editor opens for one game this is.
struct PlaySeat {
    int player = 1;
    int players = 1;
};

} // namespace kiln
