#pragma once

namespace kiln {

class EditorLink;
class Game;
class GameWindow;

/// Lets the editor pause, step, stop and edit the game in a window. The editor's keys for pause (F7) and stop (F8)
/// then work in that window too, since it takes the keyboard when it opens.
void obeyEditor(GameWindow& window, Game& game, EditorLink& link);

} // namespace kiln
