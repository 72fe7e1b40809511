import QtQuick 2.15

Rectangle {
    id: button

    property alias text: label.text

    signal clicked

    width: label.width + 56
    height: 46
    radius: 23
    color: area.containsMouse ? "#ffe29a" : "#ffd166"

    Caption { id: label; anchors.centerIn: parent; color: "#1d2747"; font.pixelSize: 17 }

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: button.clicked()
    }
}
