import QtQuick 2.15

Item {
    Text {
        x: 24
        y: 20
        color: "#14233c"
        font.pixelSize: 20
        text: "Drive with the arrow keys.  Space hops.  Hops: " + owner.hops
    }
}
