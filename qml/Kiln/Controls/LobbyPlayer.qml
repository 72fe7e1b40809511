import QtQuick 2.15
import Kiln.Controls 1.0

// A line for one of `game.network.players`. It has no plate, so that it is not taken for a button.
Item {
    id: row

    property var player: ({})

    width: parent ? parent.width : Theme.rowWidth
    height: Math.round(Theme.fontSize * 1.5)

    Rectangle {
        id: badge
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(Theme.fontSize * 1.3)
        height: width
        radius: Math.min(Theme.radius * 2, width / 2)
        color: row.player.isMe ? Theme.accent : Theme.faded(Theme.text, 0.15)

        Caption {
            anchors.centerIn: parent
            text: row.player.number || ""
            color: row.player.isMe ? Theme.accentText : Theme.text
            font { pixelSize: Math.round(Theme.fontSize * 0.7); bold: true }
        }
    }
    Caption {
        anchors { left: badge.right; right: aside.left; margins: Theme.gap * 1.5; verticalCenter: parent.verticalCenter }
        text: row.player.name || ""
        elide: Text.ElideRight
    }
    Caption {
        id: aside
        anchors { right: parent.right; verticalCenter: parent.verticalCenter }
        text: [row.player.isMe ? qsTr("You") : "", row.player.ping > 0 ? qsTr("%1 ms").arg(row.player.ping) : ""]
            .filter(Boolean).join("  ·  ")
        color: Theme.dimText
        font.pixelSize: Math.round(Theme.fontSize * 0.8)
    }
}
