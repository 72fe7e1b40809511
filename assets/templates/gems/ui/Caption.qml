import QtQuick 2.15

Text {
    color: "#fff6e8"
    font.bold: true
    font.pixelSize: 22
    textFormat: Text.PlainText
}
