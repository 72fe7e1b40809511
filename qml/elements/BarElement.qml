import QtQuick 2.15
import Kiln.Controls 1.0

Anchored {
    id: root

    implicitWidth: bar.implicitWidth * (follows ? 0.35 : 1)
    implicitHeight: bar.implicitHeight * (follows ? 0.4 : 1)

    Bar {
        id: bar
        anchors.fill: parent
        max: element.maximum !== undefined ? element.maximum : root.fields.max
        value: element.value !== undefined ? element.value : root.fields.property ? 0 : max
        color: root.fields.color
    }
}
