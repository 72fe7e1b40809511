import QtQuick 2.15
import Kiln.Controls 1.0

MainMenu {
    scene: "solo.scene"
    shade: "#30000000"
    settingsActions: ["forward", "back", "left", "right"].concat(game.settings.ownActions)

    MenuButton { text: qsTr("Two Players"); onClicked: game.goTo("duel.scene") }
}
