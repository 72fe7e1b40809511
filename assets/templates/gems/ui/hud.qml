import QtQuick 2.15

// Fills the window. Whatever reads the player's properties follows them as they change.
Item {
    id: hud

    readonly property int score: game.object("Player").score
    readonly property int total: game.object("Player").total
    readonly property int tenths: Math.floor(game.object("Player").time * 10)
    readonly property int bestTenths: Math.floor(game.object("Player").best * 10)
    readonly property bool won: game.object("Player").won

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
            spacing: 2

            Caption { text: hud.score + " / " + hud.total; rightPadding: 12 }

            Repeater {
                model: hud.total

                GemIcon {
                    required property int index

                    y: (tally.height - height) / 2
                    filled: index < hud.score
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

    Panel {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 24 }
        width: hint.width + 40
        height: 38
        scale: Math.min(1, (hud.width - 24) / width)
        opacity: hud.score === 0 ? 1 : 0

        Behavior on opacity {
            NumberAnimation { duration: 600 }
        }

        Caption {
            id: hint

            anchors.centerIn: parent
            font { bold: false; pixelSize: 15 }
            textFormat: Text.StyledText
            text: "Fly with the <b>arrow keys</b> or <b>W A S D</b> and collect every gem"
        }
    }

    Panel {
        anchors.centerIn: parent
        width: 400
        height: 250
        color: "#232c4e"
        visible: opacity > 0
        opacity: hud.won ? 1 : 0
        scale: hud.won ? 1 : 0.8

        Behavior on opacity {
            NumberAnimation { duration: 200 }
        }
        Behavior on scale {
            NumberAnimation { duration: 350; easing.type: Easing.OutBack }
        }

        GemIcon { anchors.horizontalCenter: parent.horizontalCenter; y: 32; scale: 1.8 }

        Caption {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 76
            font.pixelSize: 30
            text: "Every gem found!"
        }

        Caption {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 122
            color: "#b9c4e8"
            font { bold: false; pixelSize: 17 }
            text: "Time " + hud.clock(hud.tenths) + "   ·   Best " + hud.clock(hud.bestTenths)
        }

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 172
            width: 230
            height: 46
            radius: 23
            color: again.containsMouse ? "#ffe29a" : "#ffd166"

            Caption { anchors.centerIn: parent; color: "#1d2747"; font.pixelSize: 17; text: "Play again (Return)" }

            MouseArea {
                id: again

                anchors.fill: parent
                hoverEnabled: true
                onClicked: game.send("restart")
            }
        }
    }
}
