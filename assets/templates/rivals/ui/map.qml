import QtQuick 2.15
import Kiln.Controls 1.0

// It is on the map's camera, so it fills that camera's inset, and what follows an object goes by that camera.
Rectangle {
    color: "transparent"
    border { width: 3; color: "white" }

    Repeater {
        model: game.tagged("gems")

        Follow {
            object: model.object
            above: false

            Rectangle {
                anchors.centerIn: parent
                width: 9
                height: 9
                rotation: 45
                color: model.object.Material.base_color
                border.color: "white"
            }
        }
    }
}
