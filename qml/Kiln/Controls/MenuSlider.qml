import QtQuick 2.15
import QtQuick.Templates 2.15 as T
import Kiln.Controls 1.0

// A slider with a text before it.
T.Slider {
    id: slider

    property string text

    implicitWidth: parent && parent.objectName === "menuList" ? parent.width : Theme.rowWidth
    implicitHeight: Theme.rowHeight
    leftPadding: text ? width * 0.45 : rightPadding
    rightPadding: Theme.fontSize * 0.8
    stepSize: (to - from) / 20
    hoverEnabled: true

    background: Plate {
        chosen: slider.visualFocus

        // A click on the text must not move the handle to its end.
        MouseArea { width: slider.leftPadding - Theme.gap; height: parent.height }
        Caption {
            x: slider.rightPadding
            width: slider.leftPadding - x
            height: parent.height
            text: slider.text
            elide: Text.ElideRight
        }
        Bar {
            x: slider.leftPadding
            anchors.verticalCenter: parent.verticalCenter
            width: slider.availableWidth
            height: Theme.gap
            value: slider.position
        }
    }
    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: Theme.fontSize
        height: width
        radius: Math.min(Theme.radius, width / 2)
        color: Theme.text
    }
}
