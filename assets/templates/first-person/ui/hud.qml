import QtQuick 2.15
import Kiln.Controls 1.0 as Controls

// Fills the window. Whatever reads the game's properties follows them as they change.
Item {
    id: hud

    readonly property int broken: game.properties.score
    readonly property int health: game.object("Player").health
    readonly property string outcome: game.object("Quest").outcome
    property int lastHealth: 0

    onHealthChanged: {
        if (health < lastHealth)
            wince.restart();
        lastHealth = health;
    }

    // The picture flashes red at a hit.
    Rectangle {
        anchors.fill: parent
        color: "#e02030"
        opacity: 0

        NumberAnimation on opacity { id: wince; running: false; from: 0.45; to: 0; duration: 500 }
    }

    // The sight.
    Rectangle {
        anchors.centerIn: parent
        width: 8
        height: 8
        radius: 4
        color: "white"
        border.color: "#901d2747"
        visible: hud.outcome === ""
    }

    Panel {
        x: 24
        y: 24
        width: quest.width + 44
        height: 48

        Row {
            id: quest

            anchors.centerIn: parent
            spacing: 10

            Repeater {
                model: game.object("Quest").crystals

                Rectangle {
                    required property int index

                    y: (quest.height - height) / 2
                    width: 13
                    height: 13
                    radius: 2
                    rotation: 45
                    antialiasing: true
                    color: index < hud.broken ? "#ff8fe0" : "#596080"
                }
            }

            Caption { leftPadding: 6; font.pixelSize: 17; text: game.object("Quest").goal }
        }
    }

    Hearts {
        x: hud.width - width - 24
        y: x < quest.width + 80 ? 80 : 24 // Below the goal, in a narrow window.
        health: hud.health
        most: game.object("Player").max_health
    }

    Hint {
        shown: hud.broken === 0 && hud.outcome === ""
        text: "<b>W A S D</b> walk · <b>Mouse</b> look · <b>Click</b> fire · <b>Space</b> jump · <b>Esc</b> free the cursor<br>"
            + "Gamepad: <b>sticks</b> walk and look · <b>right trigger</b> fire · <b>A</b> jump<br>"
            + "<b>M</b> or the gamepad's <b>Back</b> play with friends"
    }

    EndCard {
        anchors.centerIn: parent
        shown: hud.outcome !== ""
        title: hud.outcome === "won" ? "The Sun Chalice is yours!" : "The guardian caught you"
        detail: hud.outcome === "won" ? "The ruin has given up its treasure." : "Keep your distance. Three bolts will stop it."
    }

    // It opens at the action `together`.
    Controls.Lobby { visible: false }
}
