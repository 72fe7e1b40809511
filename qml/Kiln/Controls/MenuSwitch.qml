import QtQuick 2.15
import QtQuick.Templates 2.15 as T
import Kiln.Controls 1.0

// Something that is on or off.
T.CheckBox {
    id: control

    implicitWidth: parent && parent.objectName === "menuList" ? parent.width : Theme.rowWidth
    implicitHeight: Theme.rowHeight
    horizontalPadding: Theme.fontSize * 0.8
    hoverEnabled: true

    contentItem: Caption {
        text: control.text
        rightPadding: control.indicator.width
        elide: Text.ElideRight
    }
    background: Plate { chosen: control.visualFocus }
    indicator: Rectangle {
        x: control.width - control.rightPadding - width
        y: (control.height - height) / 2
        width: 2 * height
        height: Math.round(Theme.fontSize * 1.1)
        radius: Math.min(Theme.radius * 2, height / 2)
        color: control.checked ? Theme.accent : "#b0000000"

        Rectangle {
            x: control.checked ? parent.width - width - 3 : 3
            y: 3
            width: parent.height - 6
            height: width
            radius: Math.max(0, parent.radius - 3)
            color: control.checked ? Theme.accentText : Theme.dimText
        }
    }
}
