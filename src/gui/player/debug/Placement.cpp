#include "gui/player/debug/Placement.h"

#include "gui/player/GameWindow.h"
#include "link/EditorWindow.h"

#include <QGuiApplication>

#include <QScreen>

#include <algorithm>

namespace kiln {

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

} // namespace kiln
