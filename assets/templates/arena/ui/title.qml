import QtQuick 2.15
import Kiln.Controls 1.0

Item {
    MainMenu {
        scene: "arena.scene"
        shade: "#30000000"
        pauses: false
        visible: !lobby.visible
        settingsActions: ["forward", "back", "left", "right", "jump", "run"]

        MenuButton { text: qsTr("Play Together"); onClicked: lobby.open() }
    }

    // A guest that joins gets this scene anew, so the lobby has to be open from the start in a shared game.
    Lobby {
        id: lobby
        scene: "arena.scene"
        shade: "#30000000"
        pauses: false
        visible: false
        Component.onCompleted: {
            if (game.network.state !== "alone")
                open()
        }
    }
}
