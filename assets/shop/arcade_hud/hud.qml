import QtQuick 2.15
import Kiln.Controls 1.0

Item {
    id: hud

    readonly property var player: game.object(owner.player)
    readonly property var health: player ? player.health : undefined
    readonly property real share: health > 0 ? Math.min(1, health / (player.max_health || 100)) : 0
    readonly property int lives: player && player.lives > 0 ? player.lives : 0
    readonly property int ammo: player && player.ammo >= 0 ? player.ammo : -1
    property int shownScore: game.properties.score || 0

    Behavior on shownScore { NumberAnimation { duration: 300 } }

    Column {
        x: Theme.fontSize
        y: Theme.fontSize
        spacing: Theme.fontSize / 2

        Row {
            spacing: 3
            visible: hud.health !== undefined

            Repeater {
                model: 10

                Rectangle {
                    width: Theme.fontSize * 0.8
                    height: Theme.fontSize * 1.2
                    color: index >= Math.ceil(hud.share * 10) ? "#80000000" : hud.share > 0.3 ? "#4cf05a" : "#ff3b4e"
                    border { width: 2; color: "black" }
                }
            }
        }
        Row {
            spacing: Theme.fontSize / 4

            Repeater {
                model: Math.min(hud.lives, 10)

                Heart { pixel: Math.round(Theme.fontSize / 5) }
            }
        }
    }
    Counter {
        anchors { top: parent.top; right: parent.right; margins: Theme.fontSize }
        visible: game.properties.score !== undefined
        title: qsTr("SCORE")
        value: hud.shownScore
        digits: 6
    }
    Counter {
        anchors { bottom: parent.bottom; right: parent.right; margins: Theme.fontSize }
        visible: hud.ammo >= 0
        title: qsTr("AMMO")
        value: hud.ammo
        digits: 3
    }
    PauseMenu {}
}
