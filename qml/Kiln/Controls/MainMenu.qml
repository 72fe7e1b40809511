import QtQuick 2.15
import Kiln.Controls 1.0

// The menu that a game starts with. Play goes to `scene` or, with none, closes the menu. What is declared in it comes
// after Play.
GameMenu {
    id: menu

    default property alias entries: own.data
    property string scene

    signal played()

    title: game.title
    content: [
        MenuButton {
            text: qsTr("Play")
            onClicked: {
                if (menu.scene)
                    game.goTo(menu.scene)
                else
                    menu.close()
                menu.played()
            }
        },
        Column { id: own; objectName: "menuList"; width: parent.width; spacing: Theme.gap },
        MenuButton { text: qsTr("Settings"); onClicked: menu.showSettings() },
        MenuButton { text: qsTr("Quit"); onClicked: game.quit() }
    ]
}
