#include "gui/player/EditorControls.h"

#include "game/Game.h"
#include "gui/player/GameWindow.h"
#include "gui/player/Player.h"
#include "link/EditorLink.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

#include <algorithm>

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
        else if (key && key->key() == Qt::Key_F10)
            m_window->step();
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

QRect placeForGame(QSize wanted, const EditorWindow& editor, const QRect& screen)
{
    // Room for the frame and title bar that the window manager will add.
    constexpr QMargins frame(8, 32, 8, 8);
    const int top =
        std::max(screen.top(), std::min(editor.frame.top(), screen.bottom() - wanted.grownBy(frame).height()));
    const QRect right = QRect(QPoint(editor.frame.right() + 1, top), wanted.grownBy(frame));
    const QRect left = right.translated(-editor.frame.width() - right.width(), 0);
    for (const QRect& side : {right, left}) {
        if (screen.contains(side))
            return side.marginsRemoved(frame);
    }

    constexpr QSize smallest(480, 270);
    const QRect room = editor.view.marginsRemoved(frame);
    const QSize fitted = wanted.scaled(room.size().expandedTo(smallest), Qt::KeepAspectRatio);
    QRect over({}, fitted.width() < wanted.width() ? fitted : wanted);
    over.moveCenter(room.center());
    return over;
}

void placeByEditor(GameWindow& window, const EditorWindow& editor)
{
    const QScreen* screen = QGuiApplication::screenAt(editor.frame.center());
    if (editor.frame.isEmpty() || !screen)
        return;
    window.setGeometry(placeForGame(window.size(), editor, screen->availableGeometry()));
    // Otherwise the first click in the inspector would hide the game that it changes.
    if (window.geometry().intersects(editor.frame) && editor.id != 0 && QGuiApplication::platformName() == "xcb") {
        QWindow* owner = QWindow::fromWinId(editor.id);
        // Qt tells X11 of a window's owner only if it is a dialog.
        window.setFlags(Qt::Dialog | Qt::WindowTitleHint | Qt::WindowSystemMenuHint | Qt::WindowMaximizeButtonHint
                        | Qt::WindowCloseButtonHint);
        window.setTransientParent(owner);
        QObject::connect(&window, &QObject::destroyed, [owner] { delete owner; });
    }
}

void obeyEditor(GameWindow& window, Game& game, EditorLink& link)
{
    new EditorKeys(window);
    QObject::connect(&link, &EditorLink::pauseRequested, &window, &GameWindow::setPaused);
    QObject::connect(&link, &EditorLink::stepRequested, &window, &GameWindow::step);
    QObject::connect(&link, &EditorLink::stopRequested, &window, &GameWindow::end);
    QObject::connect(&link, &EditorLink::edited, &window, &GameWindow::refresh);
    QObject::connect(&window, &GameWindow::pausedChanged, &link, &EditorLink::setPaused);
    QObject::connect(&window, &GameWindow::pausedChanged, &link, [&game](bool paused) { game.setPaused(paused); });
    QObject::connect(&link, &EditorLink::visibilityAsked, &window, [&](ObjectId object) {
        if (const Result<Player*> player = window.player())
            link.sendVisibility(object, findingsAsJson((*player)->inquire(object)));
    });
    // Requests wait in the socket until there is a picture to step and to edit.
    QObject::connect(&window, &GameWindow::started, &link,
                     [&link, &game, &window] { link.attach(game, (*window.player())->programs()); });
}

} // namespace kiln
