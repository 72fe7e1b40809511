import QtQuick 2.15
import Kiln.Controls 1.0
import "anchoring.js" as Anchoring

// Places an element by its fields. In a menu it is a row, which the menu places.
Item {
    id: root

    readonly property var fields: element.fields
    // What the editor puts its handles on.
    readonly property Item placed: root
    property bool shown: true
    readonly property bool follows: !element.inMenu && fields.anchor === "object"

    width: fields.size.x || (element.inMenu && parent ? parent.width : implicitWidth)
    height: fields.size.y || implicitHeight
    visible: fields.visible && shown && (!follows || pin.inView)
    x: !parent ? 0
        : element.inMenu ? (parent.width - width) / 2
        : follows ? pin.x - Math.round(width / 2) + fields.offset.x
        : Anchoring.left(fields, parent.width - width)

    // A binding from the start would fight a menu's column.
    Component.onCompleted: {
        if (!element.inMenu) {
            y = Qt.binding(() => follows ? pin.y - height + fields.offset.y
                : parent ? Anchoring.top(fields, parent.height - height) : 0)
        }
    }

    Follow { id: pin; parent: root.follows ? root.parent : null }
}
