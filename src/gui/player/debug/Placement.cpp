#include "gui/player/debug/Placement.h"

#include "gui/player/GameWindow.h"
#include "link/EditorWindow.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace kiln {
namespace {

/// Room for the frame and title bar that the window manager will add.
constexpr QMargins windowFrame(8, 32, 8, 8);

struct WindowGrid {
    QRect room;
    int columns = 1;
    int rows = 1;
    QSize picture{0, 0};
};

WindowGrid bestGridIn(std::initializer_list<QRect> rooms, QSize wanted, int count)
{
    WindowGrid best;
    for (const QRect& room : rooms) {
        for (int columns = count; columns > 0; --columns) {
            const int rows = (count + columns - 1) / columns;
            const QSize cell = QSize(room.width() / columns, room.height() / rows).shrunkBy(windowFrame);
            const QSize picture = wanted.scaled(cell.boundedTo(wanted), Qt::KeepAspectRatio);
            if (!cell.isEmpty() && picture.width() > best.picture.width())
                best = {room, columns, rows, picture};
        }
    }
    return best;
}

} // namespace

QRect placeForGame(QSize wanted, const EditorWindow& editor, const QRect& screen)
{
    const int top =
        std::max(screen.top(), std::min(editor.frame.top(), screen.bottom() - wanted.grownBy(windowFrame).height()));
    const QRect right = QRect(QPoint(editor.frame.right() + 1, top), wanted.grownBy(windowFrame));
    const QRect left = right.translated(-editor.frame.width() - right.width(), 0);
    for (const QRect& side : {right, left}) {
        if (screen.contains(side))
            return side.marginsRemoved(windowFrame);
    }

    // A low view does not make the game hard to play: it then covers some of the docks too.
    const QRect inside = (editor.frame & screen).marginsRemoved(windowFrame);
    const QSize smallest = QSize(640, 360).boundedTo(inside.size()).expandedTo({320, 180});
    const QRect room = editor.view.marginsRemoved(windowFrame);
    const QSize fitted = wanted.scaled(room.size().expandedTo(smallest), Qt::KeepAspectRatio);
    QRect over({}, fitted.width() < wanted.width() ? fitted : wanted);
    over.moveCenter(room.center());
    over.moveLeft(std::max(inside.left(), std::min(over.left(), inside.right() + 1 - over.width())));
    over.moveTop(std::max(inside.top(), std::min(over.top(), inside.bottom() + 1 - over.height())));
    return over;
}

QRect tileForGame(QSize wanted, const EditorWindow& editor, const QRect& screen, PlaySeat seat)
{
    constexpr int narrowest = 240;
    const QRect right(QPoint(editor.frame.right() + 1, screen.top()), screen.bottomRight());
    const QRect left(screen.topLeft(), QPoint(editor.frame.left() - 1, screen.bottom()));
    WindowGrid grid = bestGridIn({right, left, editor.view & screen}, wanted, seat.players);
    if (grid.picture.width() < std::min(narrowest, wanted.width()))
        grid = bestGridIn({screen}, wanted, seat.players);

    const QSize cell = grid.picture.grownBy(windowFrame);
    QRect all(0, 0, cell.width() * grid.columns, cell.height() * grid.rows);
    all.moveCenter(grid.room.center());
    all.moveTop(grid.room.top()); // The Profiler grows upwards when it comes to the front.
    const int index = seat.player - 1;
    const QPoint offset(index % grid.columns * cell.width(), index / grid.columns * cell.height());
    return QRect(all.topLeft() + offset, cell).marginsRemoved(windowFrame);
}

void placeByEditor(GameWindow& window, const EditorWindow& editor, PlaySeat seat)
{
    const QScreen* screen = QGuiApplication::screenAt(editor.frame.center());
    if (editor.frame.isEmpty() || !screen)
        return;
    const QRect room = screen->availableGeometry();
    window.setGeometry(seat.players > 1 ? tileForGame(window.size(), editor, room, seat)
                                        : placeForGame(window.size(), editor, room));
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
