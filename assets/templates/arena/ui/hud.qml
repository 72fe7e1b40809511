import QtQuick 2.15
import Kiln.Controls 1.0

// Each machine draws its own, from the properties that the host shares.
Item {
    id: hud

    readonly property var match: game.object("Match")

    Row {
        anchors { horizontalCenter: parent.horizontalCenter; top: parent.top; margins: 16 }
        spacing: 10

        Repeater {
            model: game.tagged("player")

            Score { player: model.object; most: hud.match.goals_to_win }
        }
    }
    Rectangle {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; margins: 16 }
        width: hint.width + 40
        height: hint.height + 18
        radius: Theme.radius
        color: Theme.faded(Theme.background, 0.8)
        visible: !game.object("Player").score && !hud.match.winner

        Caption {
            id: hint
            anchors.centerIn: parent
            text: qsTr("The last to touch a ball gets its goal\nW A S D run · Shift sprint · Space jump")
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: 15
        }
    }
    GameMenu {
        visible: hud.match.is_over
        title: game.network.state === "alone" ? qsTr("You win!") : qsTr("%1 wins!").arg(hud.match.winner)
        shade: "#30000000"
        pauses: false

        MenuButton { text: qsTr("Rematch"); onClicked: game.send("rematch") }
        // A host takes everyone along to the lobby. A guest leaves.
        MenuButton { text: qsTr("Main Menu"); onClicked: game.goTo("main.scene") }
    }
    PauseMenu {
        title: game.network.state === "alone" ? qsTr("Paused") : qsTr("Menu")
        titleScene: "main.scene"
        settingsActions: ["forward", "back", "left", "right", "jump", "run"]
    }
}
