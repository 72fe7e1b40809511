#pragma once

class QRect;
class QSize;

namespace kiln {

class GameWindow;
struct EditorWindow;
struct PlaySeat;

/// Where a game's picture goes on a screen: beside the editor if it fits there, and otherwise over the editor's 3D
/// view, made smaller so that the docks stay in sight.
QRect placeForGame(QSize wanted, const EditorWindow& editor, const QRect& screen);

/// The same for one of several. They form a grid, in whichever of those places leaves them largest.
QRect tileForGame(QSize wanted, const EditorWindow& editor, const QRect& screen, PlaySeat seat);

/// Moves a window that is not shown yet to that place. Where it covers the editor, it stays in front of it.
void placeByEditor(GameWindow& window, const EditorWindow& editor, PlaySeat seat);

} // namespace kiln
