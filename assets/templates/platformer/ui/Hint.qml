import QtQuick 2.15

// A few words at the bottom of the window, which fade when they are no longer needed.
Panel {
    property bool shown: true
    property alias text: label.text

    anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 24 }
    width: label.width + 52
    height: label.height + 22
    opacity: shown ? 1 : 0

    Behavior on opacity {
        NumberAnimation { duration: 600 }
    }

    Caption {
        id: label

        anchors.centerIn: parent
        font { bold: false; pixelSize: 15 }
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 1.1
        textFormat: Text.StyledText
    }
}
