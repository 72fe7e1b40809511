import QtQuick 2.15

// Fills the window. Whatever reads the game's properties follows them as they change.
Item {
    id: hud

    readonly property int awake: game.object("Swarm").awake
    readonly property int total: game.object("Swarm").total
    readonly property int tenths: Math.floor(game.object("Round").seconds * 10)
    readonly property int bestTenths: Math.floor(game.properties.best * 10)

    function clock(tenths: int): string {
        const seconds = (tenths % 600) / 10;
        return Math.floor(tenths / 600) + (seconds < 10 ? ":0" : ":") + seconds.toFixed(1);
    }

    Panel {
        x: 24
        y: 24
        width: tally.width + 44
        height: 48

        Row {
            id: tally

            anchors.centerIn: parent
            spacing: 5

            Caption { text: hud.awake + " / " + hud.total; rightPadding: 8 }

            Repeater {
                model: hud.total

                Rectangle {
                    required property int index

                    y: (tally.height - height) / 2
                    width: 12
                    height: 12
                    radius: 6
                    scale: index < hud.awake ? 1 : 0.6
                    color: index < hud.awake ? "#ffd166" : "#5fc8c0"

                    Behavior on scale {
                        NumberAnimation { duration: 400; easing.type: Easing.OutBack; easing.overshoot: 12 }
                    }
                }
            }
        }
    }

    Panel {
        x: hud.width - width - 24
        y: 24
        width: 124
        height: 48

        Caption { anchors.centerIn: parent; text: hud.clock(hud.tenths) }
    }

    Hint {
        shown: hud.awake < 2
        text: "<b>Touch every firefly to light up the old tree</b><br>"
            + "Walk with W A S D, the arrows or the left stick. Shift runs."
    }

    EndCard {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 24 }
        shown: game.object("Round").won
        title: "The old tree is aglow!"
        detail: "Time " + hud.clock(hud.tenths) + "   ·   Best " + hud.clock(hud.bestTenths)
    }
}
