#pragma once

#include "game/visibility/Inquiry.h"

#include <QDialog>
#include <QTimer>

namespace kiln {

class FindingList;
class PlaySession;
class Viewport;
class Workspace;

/// "Why can't I see this?" for one object, in the viewport and in the game. It stays open while the user tries the
/// fixes, and measures again after each change. The viewport must have a canvas.
class VisibilityDialog : public QDialog {
    Q_OBJECT

public:
    VisibilityDialog(Workspace& workspace, PlaySession& play, Viewport& viewport, QWidget* parent);

    /// The command that asks about the active object. The dialog is made when it is first used.
    static QAction* makeAction(Workspace& workspace, PlaySession& play, Viewport& viewport, QWidget* window);

    /// Shows the dialog, with the answers for this object.
    void askAbout(ObjectId object);

private:
    void measure();
    void measureSoon();
    glm::ivec2 gameSize() const;

    Workspace* m_workspace;
    PlaySession* m_play;
    Viewport* m_viewport;
    ObjectId m_object;
    FindingList* m_inEditor;
    FindingList* m_inGame;
    QTimer m_delay;
};

} // namespace kiln
