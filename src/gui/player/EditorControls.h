#pragma once

class QRect;
class QSize;

namespace kiln {

class EditorLink;
class Game;
class GameWindow;
struct EditorWindow;

/// Where a game's picture goes on a screen: beside the editor if it fits there, and otherwise over the editor's 3D
/// view, made smaller so that the docks stay in sight.
QRect placeForGame(QSize wanted, const EditorWindow& editor, const QRect& screen);

/// Moves a window that is not shown yet to that place. Where it covers the editor, it stays in front of it.
void placeByEditor(GameWindow& window, const EditorWindow& editor);

/// Lets the editor pause, step, stop and edit the game in a window. The editor's keys for pause (F7), step (F10) and
/// stop (F8) then work in that window too, since it takes the keyboard when it opens.
void obeyEditor(GameWindow& window, Game& game, EditorLink& link);

} // namespace kiln
