import QtQuick 2.15
import QtQuick.Templates 2.15 as T
import Kiln.Controls 1.0

// A line of text to type.
T.TextField {
    id: field

    implicitWidth: parent && parent.objectName === "menuList" ? parent.width : Theme.rowWidth
    implicitHeight: Theme.rowHeight
    leftPadding: Theme.fontSize * 0.8
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    font { family: Theme.font; pixelSize: Theme.fontSize }

    background: Plate {
        chosen: field.activeFocus

        Caption {
            x: field.leftPadding
            height: parent.height
            visible: !field.text && !field.preeditText
            text: field.placeholderText
            color: Theme.dimText
        }
    }
}
