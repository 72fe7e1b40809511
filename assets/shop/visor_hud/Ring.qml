import QtQuick 2.15
import Kiln.Controls 1.0

// Marks round a number, of which `share` are lit.
Item {
    id: ring

    property real share: 1
    property alias text: label.text
    readonly property int marks: 36

    width: Theme.fontSize * 5
    height: width

    Repeater {
        model: ring.marks

        Item {
            anchors.centerIn: parent
            rotation: 360 * index / ring.marks

            Rectangle {
                x: -width / 2
                y: -ring.height / 2
                width: ring.width / 22
                height: ring.height / 8
                antialiasing: true
                color: ring.share > 0.3 ? Theme.accent : "#ff5040"
                opacity: index < ring.share * ring.marks ? 1 : 0.2
            }
        }
    }
    Caption { id: label; anchors.centerIn: parent; font.pixelSize: Theme.fontSize * 1.5 }
}
