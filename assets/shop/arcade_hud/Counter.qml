import QtQuick 2.15
import Kiln.Controls 1.0

// A number with leading zeros, under its title.
Column {
    id: counter

    property string title
    property int value: 0
    property int digits: 1

    Caption {
        anchors.right: parent.right
        text: counter.title
        color: Theme.accent
        style: Text.Outline
        font { bold: true; letterSpacing: 3 }
    }
    Caption {
        text: counter.value < 0 ? String(counter.value) : String(counter.value).padStart(counter.digits, "0")
        style: Text.Outline
        font { bold: true; letterSpacing: 2; pixelSize: Theme.fontSize * 1.7 }
    }
}
