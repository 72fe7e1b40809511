import QtQuick 2.15

Text {
    id: arrow

    property string subject

    width: 56
    height: parent.height
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
    color: mouse.containsMouse ? "#ffb861" : "#cfd6e6"
    font.pixelSize: 40

    MouseArea {
        id: mouse
        anchors.fill: parent
        hoverEnabled: true
        onClicked: game.send(arrow.subject)
    }
}
