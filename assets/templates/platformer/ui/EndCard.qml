import QtQuick 2.15

// Pops up when the game is over. Its button sends the mail "again" to the game's logic.
Panel {
    id: card

    property bool shown: false
    property alias title: title.text
    property alias detail: detail.text

    width: Math.max(400, column.width + 72)
    height: column.height + 56
    color: "#f2232c4e"
    visible: opacity > 0
    opacity: shown ? 1 : 0
    scale: shown ? 1 : 0.8

    Behavior on opacity {
        NumberAnimation { duration: 200 }
    }
    Behavior on scale {
        NumberAnimation { duration: 350; easing.type: Easing.OutBack }
    }

    // The logic that restarts the game runs on the host, and reads only the host's keys.
    Connections {
        target: game
        function onPressed(action: string) {
            if (action === "again" && card.shown && !game.network.isHost)
                game.send("again")
        }
    }

    Column {
        id: column

        anchors.centerIn: parent
        spacing: 10

        Caption { id: title; anchors.horizontalCenter: parent.horizontalCenter; font.pixelSize: 30 }

        Caption {
            id: detail

            anchors.horizontalCenter: parent.horizontalCenter
            bottomPadding: 10
            color: "#b9c4e8"
            font { bold: false; pixelSize: 17 }
        }

        Button {
            anchors.horizontalCenter: parent.horizontalCenter
            text: "Play again (Return or Start)"
            onClicked: game.send("again")
        }
    }
}
