import QtQuick 2.15
import Kiln.Controls 1.0

Item {
    Caption {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; margins: 12 }
        text: qsTr("Gems left: %1").arg(game.tagged("gems").count)
        style: Text.Outline
        font.bold: true
        visible: !keeper.visible
    }
    MenuButton {
        anchors { right: parent.right; bottom: parent.bottom; margins: 16 }
        text: qsTr("Menu")
        onClicked: pause.open()
    }
    DialogueBox { id: keeper; subject: "say"; speaker: qsTr("Lighthouse keeper") }
    PauseMenu {
        id: pause
        titleScene: "main.scene"
        settingsActions: ["forward", "back", "left", "right"].concat(game.settings.ownActions)
    }
}
