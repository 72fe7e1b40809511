import QtQuick 2.15

// Stands in for a HUD that could not be loaded, so that a game without its interface says why.
Item {
    id: root

    property string source

    anchors.fill: parent

    Rectangle {
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: label.height + 20
        color: "#e0701c28"

        Text {
            id: label
            anchors.centerIn: parent
            width: parent.width - 24
            text: qsTr("The HUD %1 could not be loaded. The console says why.").arg(root.source)
            textFormat: Text.PlainText
            wrapMode: Text.Wrap
            color: "white"
            font.pixelSize: 14
        }
    }
}
