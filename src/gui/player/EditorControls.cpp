#include "gui/player/EditorControls.h"

#include "gui/player/GameWindow.h"
#include "link/EditorLink.h"

#include <QKeyEvent>

namespace kiln {
namespace {

class EditorKeys final : public QObject {
public:
    explicit EditorKeys(GameWindow& window) : QObject(&window), m_window(&window) { window.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key && key->key() == Qt::Key_F7 && !key->isAutoRepeat())
            m_window->setPaused(!m_window->isPaused());
        else if (key && key->key() == Qt::Key_F8)
            m_window->end();
        else
            return false;
        return true;
    }

private:
    GameWindow* m_window;
};

} // namespace

void obeyEditor(GameWindow& window, Game& game, EditorLink& link)
{
    new EditorKeys(window);
    QObject::connect(&link, &EditorLink::pauseRequested, &window, &GameWindow::setPaused);
    QObject::connect(&link, &EditorLink::stepRequested, &window, &GameWindow::step);
    QObject::connect(&link, &EditorLink::stopRequested, &window, &GameWindow::end);
    QObject::connect(&link, &EditorLink::edited, &window, &GameWindow::refresh);
    QObject::connect(&window, &GameWindow::pausedChanged, &link, &EditorLink::setPaused);
    // Requests wait in the socket until there is a picture to step and to edit.
    QObject::connect(&window, &GameWindow::started, &link, [&link, &game] { link.attach(game); });
}

} // namespace kiln
