import QtQuick 2.15
import Kiln.Controls 1.0

// One of some texts. A click or Right picks the next, and Left the one before.
MenuButton {
    id: choice

    property var options: []
    property int index: 0

    signal picked(int index)

    function step(by: int) {
        if (options.length === 0)
            return
        index = (Math.max(0, index) + by + options.length) % options.length
        picked(index)
    }

    detail: "‹ " + (options[index] || "") + " ›"
    onClicked: step(1)
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
}
