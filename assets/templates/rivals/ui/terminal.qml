import QtQuick 2.15
import Kiln.Controls 1.0

Rectangle {
    id: screen

    readonly property var player: game.object("Player")
    readonly property var sun: game.object("Sun").Light

    color: "#0c2a2e"

    Column {
        anchors.centerIn: parent
        width: parent.width - 48
        spacing: 14

        Caption { text: qsTr("Island Terminal"); color: "#6ff0d8"; font { pixelSize: 30; bold: true } }
        MenuField {
            width: parent.width
            text: screen.player.nickname
            placeholderText: qsTr("Your name")
            maximumLength: 16
            onTextEdited: screen.player.nickname = text
            onAccepted: focus = false
        }
        MenuSlider {
            width: parent.width
            text: qsTr("Daylight")
            value: screen.sun.strength
            onMoved: screen.sun.strength = value
        }
        MenuButton { width: parent.width; text: qsTr("Drop More Gems"); onClicked: game.send("refill") }
    }
}
