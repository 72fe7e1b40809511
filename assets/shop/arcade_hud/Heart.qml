import QtQuick 2.15

// Drawn from squares, so that it is sharp at any size.
Grid {
    id: heart

    property int pixel: 4
    readonly property string picture: ".##.##." + "#o#####" + "#######" + ".#####." + "..###.." + "...#..."

    columns: 7

    Repeater {
        model: heart.picture.split("")

        Rectangle {
            width: heart.pixel
            height: heart.pixel
            color: modelData === "#" ? "#ff3b4e" : modelData === "o" ? "white" : "transparent"
        }
    }
}
