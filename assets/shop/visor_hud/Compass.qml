import QtQuick 2.15
import Kiln.Controls 1.0

// A strip that shows half of the horizon, with `heading` in its middle.
Item {
    id: compass

    // In degrees, clockwise from north.
    property real heading: 0
    readonly property var points: [qsTr("N"), qsTr("E"), qsTr("S"), qsTr("W")]

    height: Theme.fontSize * 2

    Repeater {
        model: 24

        Item {
            id: mark

            readonly property real off: ((15 * index - compass.heading) % 360 + 540) % 360 - 180
            readonly property bool isPoint: index % 6 === 0

            x: compass.width * (0.5 + off / 180)
            opacity: Math.max(0, Math.min(1, (105 - Math.abs(off)) / 30))

            Rectangle { x: -1; width: 2; height: Theme.fontSize * (mark.isPoint ? 0.7 : 0.4); color: Theme.accent }
            Caption { x: -width / 2; y: Theme.fontSize * 0.8; text: mark.isPoint ? compass.points[index / 6] : "" }
        }
    }
}
