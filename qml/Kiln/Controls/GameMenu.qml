import QtQuick 2.15
import QtQuick.Window 2.15
import Kiln.Controls 1.0

// A title over a column of controls, in the middle of a shade.
MenuScope {
    id: menu

    default property alias content: list.data
    readonly property alias list: list
    readonly property alias card: card
    property string title
    property real listWidth: Theme.rowWidth
    property color shade: "#80000000"
    // For the SettingsMenu that showSettings() opens.
    property var settingsActions

    function open() { visible = true }
    function close() { visible = false }
    function showSettings() {
        settings.setSource("SettingsMenu.qml", settingsActions ? { actions: settingsActions } : {})
    }

    anchors.fill: parent
    pauses: true

    Rectangle { anchors.fill: parent; color: menu.shade }
    MouseArea { anchors.fill: parent; acceptedButtons: Qt.AllButtons; hoverEnabled: true }

    Rectangle {
        id: card

        readonly property real padding: Theme.fontSize

        x: Math.round((menu.width - width) / 2)
        y: Math.round((menu.height - height) / 2)
        width: Math.min(menu.listWidth + 2 * padding, menu.width - Theme.gap)
        height: Math.min(heading.height + list.height + 2 * padding, menu.height - 2 * Theme.gap)
        radius: Theme.radius * 1.5
        color: Theme.background
        border.color: Theme.faded(Theme.text, 0.12)
        visible: !settings.item

        Caption {
            id: heading
            anchors { left: parent.left; right: parent.right; top: parent.top; margins: card.padding }
            height: text ? implicitHeight : 0
            bottomPadding: Theme.fontSize * 0.7
            text: menu.title
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            font { pixelSize: Theme.fontSize * 1.6; bold: true }
        }
        Flickable {
            id: view

            readonly property Item focused: Window.activeFocusItem

            anchors { fill: parent; margins: card.padding; topMargin: card.padding + heading.height }
            contentHeight: list.height
            interactive: contentHeight > height + 1
            boundsBehavior: Flickable.StopAtBounds
            clip: interactive
            onFocusedChanged: {
                if (interactive && focused && focused.parent === list)
                    contentY = Math.max(Math.min(contentY, focused.y), focused.y + focused.height - height)
            }

            Column {
                id: list
                objectName: "menuList"
                width: view.width
                spacing: Theme.gap
            }
        }
        Rectangle {
            x: card.width - card.padding / 2 - 2
            y: view.y + view.visibleArea.yPosition * view.height
            width: 4
            height: view.visibleArea.heightRatio * view.height
            radius: 2
            color: Theme.dimText
            visible: view.interactive
        }
    }

    Loader {
        id: settings
        anchors.fill: parent
        onLoaded: item.shade = "transparent"
    }
    Connections {
        target: settings.item
        function onClosed() { settings.source = "" }
    }
}
