#pragma once

class QWidget;

namespace kiln {

class PlaySession;

/// Call before anything that would lose the changes made during play. If there are any, it has the user keep or
/// discard them, which ends the game. False if they are still there.
bool settlePlayChanges(PlaySession& play, QWidget* window);

} // namespace kiln
