import QtQuick 2.15

Rectangle {
    color: "#d91d2747"
    radius: Math.min(height / 2, 26)
    border.color: "#30ffffff"
}
