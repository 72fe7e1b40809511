import QtQuick 2.15

// A diamond that pops up when it is filled.
Item {
    id: icon

    property bool filled: true

    width: 22
    height: 22

    Rectangle {
        anchors.centerIn: parent
        width: 15
        height: 15
        radius: 3
        rotation: 45
        antialiasing: true
        scale: icon.filled ? 1 : 0.7
        color: icon.filled ? "#ffd166" : "#48ffffff"

        Behavior on scale {
            NumberAnimation { duration: 400; easing.type: Easing.OutBack; easing.overshoot: 12 }
        }
    }
}
