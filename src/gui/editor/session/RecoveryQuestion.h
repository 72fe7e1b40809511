#pragma once

class QWidget;

namespace kiln {

class CodePanel;
class Workspace;

/// Offers the edits that an editor left behind when it was killed: those of the open project if there are any, and
/// otherwise those of the latest. The workspace must have no unsaved edits of its own.
void offerRecovery(Workspace& workspace, CodePanel& code, QWidget* window);

} // namespace kiln
