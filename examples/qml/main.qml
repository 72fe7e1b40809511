import QtQuick 2.15
import QtQuick.Controls 2.15
import Kiln 1.0

ApplicationWindow {
    width: 960; height: 400; visible: true
    title: "Two games: " + left.hops + " and " + right.hops

    component Hopper: GameView {
        id: view
        readonly property int hops: game.object("Ball").hops

        project: "../game"
        width: parent.width / 2; height: parent.height
        onMessage: console.log("The game says", subject)

        Button { x: 8; y: 8; text: "Hop"; onClicked: view.send("hop") }
        Switch { x: 120; y: 8; text: "Paused"; onToggled: view.paused = checked }
    }

    Hopper { id: left }
    Hopper { id: right; x: width }
}
