import QtQuick 2.15
import Kiln.Controls 1.0

// What lies behind a row of a menu.
Rectangle {
    property bool chosen: false

    implicitWidth: Theme.rowWidth
    implicitHeight: Theme.rowHeight
    radius: Math.min(Theme.radius, height / 2)
    color: Qt.tint(Theme.background, Theme.faded(Theme.text, chosen ? 0.18 : 0.08))
    border { width: chosen ? 2 : 0; color: Theme.accent }
}
