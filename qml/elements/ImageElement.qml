import QtQuick 2.15

// Its size is that of each copy.
Anchored {
    id: root

    readonly property int mostCopies: 100
    readonly property int copies: !fields.property ? 1
        : Math.max(isPreview ? 1 : 0, Math.min(mostCopies, Math.floor(element.value || 0)))
    readonly property real aspect: probe.implicitHeight > 0 ? probe.implicitWidth / probe.implicitHeight : 1
    readonly property real copyHeight: fields.size.y || (fields.size.x ? fields.size.x / aspect : probe.implicitHeight || 64)
    readonly property real copyWidth: fields.size.x || copyHeight * aspect

    width: copies * copyWidth
    height: copyHeight
    shown: copies > 0
    opacity: fields.opacity

    Image { id: probe; source: root.fields.file; visible: false }
    Row {
        Repeater {
            model: root.copies

            Image {
                width: root.copyWidth
                height: root.copyHeight
                source: root.fields.file
                // A drawing is made large enough for any display scale.
                sourceSize: /\.svg$/i.test(root.fields.file) ? Qt.size(2 * width, 2 * height) : undefined
                mipmap: true
            }
        }
    }
}
