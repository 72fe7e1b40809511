import QtQuick 2.15
import QtQuick.Templates 2.15 as T
import Kiln.Controls 1.0

// A button. With a `detail`, its text is at the left and that at the right.
T.Button {
    id: button

    property string detail
    readonly property bool chosen: visualFocus || down || (hovered && !inMenu)
    property bool inMenu: parent !== null && parent.objectName === "menuList"

    implicitWidth: inMenu ? parent.width : implicitContentWidth + 2 * horizontalPadding
    implicitHeight: Theme.rowHeight
    horizontalPadding: Theme.fontSize * 0.8
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4

    contentItem: Caption {
        text: button.text
        color: button.chosen ? Theme.accentText : Theme.text
        horizontalAlignment: button.detail ? Text.AlignLeft : Text.AlignHCenter
        rightPadding: button.detail ? aside.width + Theme.gap : 0
        elide: Text.ElideRight

        Caption {
            id: aside
            anchors { right: parent.right; verticalCenter: parent.verticalCenter }
            text: button.detail
            color: button.chosen ? Theme.accentText : Theme.accent
        }
    }
    background: Plate {
        Rectangle {
            anchors.fill: parent
            radius: parent.radius
            visible: button.chosen
            color: button.down ? Qt.darker(Theme.accent, 1.25) : Theme.accent
        }
    }
}
