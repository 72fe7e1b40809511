import QtQuick 2.15
import Kiln.Controls 1.0

// A stick on the screen, which the game takes for the "Left" or "Right" one of a gamepad.
Rectangle {
    id: stick

    property string side: "Left"
    property int pad: 0
    // From -1 to 1, with Y up.
    readonly property vector2d value: {
        const reach = Qt.vector2d(area.mouseX - width / 2, height / 2 - area.mouseY).times(1 / travel)
        return !area.pressed ? Qt.vector2d(0, 0) : reach.length() > 1 ? reach.normalized() : reach
    }
    readonly property real travel: (width - knob.width) / 2

    implicitWidth: Theme.fontSize * 7
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.faded(Theme.background, 0.45)
    border { width: 2; color: Theme.faded(Theme.text, 0.3) }
    onValueChanged: {
        const name = side.toLowerCase() === "right" ? "Right" : "Left"
        game.setAxis(name + "X", value.x, pad)
        game.setAxis(name + "Y", value.y, pad)
    }

    Rectangle {
        id: knob
        x: stick.travel * (1 + stick.value.x)
        y: stick.travel * (1 - stick.value.y)
        width: stick.width * 0.42
        height: width
        radius: width / 2
        color: area.pressed ? Theme.accent : Theme.faded(Theme.text, 0.7)
    }
    MouseArea { id: area; anchors.fill: parent; preventStealing: true }
}
