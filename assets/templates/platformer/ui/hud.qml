import QtQuick 2.15
import Kiln.Controls 1.0 as Controls

// Fills the window. Whatever reads the game's properties follows them as they change.
Item {
    id: hud

    // game.properties has the game-wide ones, which go on from level to level.
    readonly property int coins: game.properties.score

    Panel {
        x: 24
        y: 24
        width: tally.width + 36
        height: 48

        Row {
            id: tally

            anchors.centerIn: parent
            spacing: 10

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: 22
                height: 22
                radius: 11
                color: "#f5a623"
                border { color: "#ffd84a"; width: 4 }
            }

            Caption { text: hud.coins }
        }
    }

    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 28
        width: level.width + 44
        height: 40

        Caption { id: level; anchors.centerIn: parent; font.pixelSize: 17; text: game.object("Camera").level_name }
    }

    Hearts {
        x: hud.width - width - 24
        y: 24
        health: game.object("Player").health
        most: game.object("Player").max_health
    }

    Hint {
        shown: hud.coins < 4 && !game.properties.won
        text: "<b>Gather coins on your way to the red flag</b><br>"
            + "<b>Arrows</b> or <b>A D</b> run · <b>Space</b> jump · Gamepad: <b>left stick</b> run · <b>A</b> jump<br>"
            + "<b>M</b> or the gamepad's <b>Back</b> play with friends"
    }

    EndCard {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 24 }
        shown: game.properties.won
        title: "You reached the summit!"
        detail: "Coins gathered: " + hud.coins
    }

    // It opens at the action `together`.
    Controls.Lobby { visible: false }
}
