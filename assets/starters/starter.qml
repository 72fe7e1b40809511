import QtQuick 2.15

Item {
    Text {
        x: 24
        y: 24
        color: "white"
        font.pixelSize: 28
        text: game.title
        textFormat: Text.PlainText
    }
}
