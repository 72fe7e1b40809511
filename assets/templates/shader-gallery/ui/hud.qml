import QtQuick 2.15

Item {
    id: hud

    readonly property var guide: game.object("Guide")

    Rectangle {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 16 }
        width: 720
        scale: Math.min(1, (parent.width - 32) / width, parent.height / 540)
        transformOrigin: Item.Bottom
        height: caption.height + 24
        radius: 14
        color: "#e0141824"
        border.color: "#30ffffff"

        Arrow { anchors.left: parent.left; text: "‹"; subject: "back" }
        Arrow { anchors.right: parent.right; text: "›"; subject: "next" }

        Column {
            id: caption
            anchors.centerIn: parent
            width: parent.width - 120
            spacing: 3

            Line { text: hud.guide.title; color: "#ffffff"; font { bold: true; pixelSize: 20 } }
            Line { text: hud.guide.about; color: "#cfd6e6" }
            Line { text: hud.guide.files; color: "#ffb861" }
        }
    }
}
