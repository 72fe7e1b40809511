import QtQuick 2.15
import Kiln.Controls 1.0

Anchored {
    id: root

    implicitWidth: Math.max(label.implicitWidth, isPreview ? 16 : 0)
    implicitHeight: label.implicitHeight

    Caption {
        id: label
        width: root.width
        text: element.text || (isPreview ? root.fields.text : "")
        color: root.fields.color
        wrapMode: element.inMenu || root.fields.size.x > 0 ? Text.Wrap : Text.NoWrap
        horizontalAlignment: ({ left: Text.AlignLeft, center: Text.AlignHCenter, right: Text.AlignRight })[root.fields.align]
        style: element.inMenu ? Text.Normal : Text.Outline
        styleColor: Qt.rgba(0, 0, 0, 0.6 * color.a)
        font { family: root.fields.font || Theme.font; pixelSize: root.fields.font_size; bold: !element.inMenu && !root.fields.font }
    }
}
