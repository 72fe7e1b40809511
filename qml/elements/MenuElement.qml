import QtQuick 2.15
import Kiln.Controls 1.0
import "anchoring.js" as Anchoring

GameMenu {
    id: root

    readonly property var fields: element.fields
    // What the editor puts its handles on.
    readonly property Item placed: card
    property bool isOpen: false

    function close() { isOpen = false }

    title: element.text
    pauses: fields.pauses
    visible: isOpen && fields.visible
    listWidth: fields.size.x ? fields.size.x - 2 * card.padding : Theme.rowWidth
    card.x: Anchoring.left(fields, width - card.width)
    card.y: Anchoring.top(fields, height - card.height)
    onBack: isOpen = fields.opens !== "on_pause"
    Component.onCompleted: isOpen = fields.opens === "at_start" && !isPreview

    Connections {
        target: game
        function onPressed(action: string) {
            if (action === "pause" && root.fields.opens === "on_pause")
                root.isOpen = true
        }
        function onMessage(subject: string) {
            if (subject && subject === root.fields.message)
                root.isOpen = true
        }
    }
}
