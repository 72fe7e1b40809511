import QtQuick 2.15
import Kiln.Controls 1.0

// Opens at the action `pause`. Its last button goes to `titleScene` or, with none, ends the game. What is declared in
// it comes after Resume.
GameMenu {
    id: menu

    default property alias entries: own.data
    property string titleScene

    title: qsTr("Paused")
    visible: false
    onBack: close()
    content: [
        MenuButton { text: qsTr("Resume"); onClicked: menu.close() },
        Column { id: own; objectName: "menuList"; width: parent.width; spacing: Theme.gap },
        MenuButton { text: qsTr("Settings"); onClicked: menu.showSettings() },
        MenuButton {
            text: menu.titleScene ? qsTr("Main Menu") : qsTr("Quit")
            onClicked: menu.titleScene ? game.goTo(menu.titleScene) : game.quit()
        },
        Connections {
            target: game
            function onPressed(action: string) {
                if (action === "pause")
                    menu.open()
            }
        }
    ]
}
