import QtQuick 2.15
import Kiln.Controls 1.0

// Shows `value` as a share of `max`.
Item {
    id: bar

    property real value: 0
    property real max: 1
    property color color: Theme.accent
    readonly property real share: max > 0 ? Math.max(0, Math.min(1, value / max)) : 0

    implicitWidth: Theme.fontSize * 10
    implicitHeight: Theme.fontSize

    Rectangle {
        id: track
        anchors.fill: parent
        radius: Math.min(Theme.radius, height / 2)
        color: "#b0000000"

        Rectangle {
            readonly property real inset: bar.height > 8 ? 2 : 1

            x: inset
            y: inset
            width: (bar.width - 2 * inset) * bar.share
            height: bar.height - 2 * inset
            radius: Math.max(0, track.radius - inset)
            color: bar.color
        }
    }
}
