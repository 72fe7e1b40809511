import QtQuick 2.15

Panel {
    id: hearts

    property int health
    property int most

    width: row.width + 36
    height: 48

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 2

        Repeater {
            model: hearts.most

            // A square on its corner, and two discs.
            Item {
                id: heart

                required property int index
                readonly property color color: index < hearts.health ? "#ff6b81" : "#596080"

                width: 28
                height: 28
                rotation: 45
                scale: index < hearts.health ? 1 : 0.75

                Behavior on scale {
                    NumberAnimation { duration: 400; easing.type: Easing.OutBack; easing.overshoot: 8 }
                }

                Rectangle { x: 2; y: 9; width: 13; height: 13; radius: 6.5; color: heart.color }
                Rectangle { x: 9; y: 2; width: 13; height: 13; radius: 6.5; color: heart.color }
                Rectangle { x: 9; y: 9; width: 13; height: 13; antialiasing: true; color: heart.color }
            }
        }
    }
}
