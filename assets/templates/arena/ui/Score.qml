import QtQuick 2.15
import Kiln.Controls 1.0

// A player's name, and a dot for each goal that it takes to win.
Rectangle {
    id: card

    property var player
    property int most

    width: Math.max(132, dots.width + 32)
    height: 58
    radius: Theme.radius
    color: Theme.faded(Theme.background, 0.8)
    border { width: game.network.players.length > 1 && game.network.isMine(player) ? 2 : 0; color: player.Material.base_color }

    Caption {
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: 8 }
        text: card.player.nickname || ""
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        font { pixelSize: 16; bold: true }
    }
    Row {
        id: dots
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; margins: 10 }
        spacing: 6

        Repeater {
            model: card.most

            Rectangle {
                width: 14
                height: 14
                radius: 7
                color: index < card.player.score ? border.color : "transparent"
                border { width: 2; color: card.player.Material.base_color }
            }
        }
    }
}
