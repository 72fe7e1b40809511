import QtQuick 2.15
import Kiln.Controls 1.0

Item {
    id: hud

    readonly property var player: game.object(owner.player)
    readonly property var health: player ? player.health : undefined
    readonly property real share: health > 0 ? Math.min(1, health / (player.max_health || 100)) : 0
    readonly property int lives: player && player.lives > 0 ? player.lives : 0
    readonly property int ammo: player && player.ammo >= 0 ? player.ammo : -1

    Compass {
        anchors { top: parent.top; horizontalCenter: parent.horizontalCenter; margins: Theme.fontSize }
        width: hud.width * 0.45
        heading: hud.player && hud.player.Transform ? -hud.player.Transform.rotation.z : 0
    }
    Repeater {
        model: 4

        Item {
            anchors.centerIn: parent
            rotation: 90 * index

            Rectangle { x: -1; y: 5; width: 2; height: 8; color: Theme.accent }
        }
    }
    Ring {
        id: ring
        anchors { left: parent.left; bottom: parent.bottom; margins: Theme.fontSize }
        visible: hud.health !== undefined
        share: hud.share
        text: Math.max(0, Math.ceil(hud.health || 0))
    }
    Row {
        anchors { left: ring.right; bottom: ring.bottom; margins: Theme.fontSize / 2 }
        spacing: Theme.fontSize / 2

        Repeater {
            model: Math.min(hud.lives, 10)

            Rectangle { width: Theme.fontSize / 2; height: width; rotation: 45; color: Theme.accent }
        }
    }
    Column {
        anchors { right: parent.right; bottom: parent.bottom; margins: Theme.fontSize }

        Caption {
            anchors.right: parent.right
            visible: hud.ammo >= 0
            text: hud.ammo
            font.pixelSize: Theme.fontSize * 2.2
        }
        Caption {
            anchors.right: parent.right
            visible: game.properties.score !== undefined
            text: qsTr("SCORE %1").arg(game.properties.score || 0)
            color: Theme.accent
            font { letterSpacing: 2; pixelSize: Theme.fontSize * 0.8 }
        }
    }
    PauseMenu {}
}
