import QtQuick 2.15

// Shows what the scripts of an imported game draw through bgl and blf. The owner's property `drawing` holds it as JSON,
// in the form that languages/python/legacy/bge/_drawing.py describes.
Item {
    id: root

    readonly property string drawing: owner.drawing || ""
    property size drawnSize: Qt.size(1, 1)

    // Only the items that differ are touched, so a counter that changes does not repaint the shapes behind it.
    function show() {
        const picture = drawing ? JSON.parse(drawing) : { size: [1, 1], items: [] };
        drawnSize = Qt.size(Math.max(picture.size[0], 1), Math.max(picture.size[1], 1));
        if (items.count > picture.items.length)
            items.remove(picture.items.length, items.count - picture.items.length);
        picture.items.forEach((item, row) => {
            const json = JSON.stringify(item);
            if (row === items.count)
                items.append({ json: json });
            else if (items.get(row).json !== json)
                items.setProperty(row, "json", json);
        });
    }

    function colorOf(rgba) {
        return Qt.rgba(rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    function styleOf(paint, context) {
        if (!paint.line)
            return colorOf(paint);
        const gradient = context.createLinearGradient(paint.line[0], paint.line[1], paint.line[2], paint.line[3]);
        for (const stop of paint.stops)
            gradient.addColorStop(stop[0], colorOf(stop[1]));
        return gradient;
    }

    function paintShapes(run, context) {
        context.reset();
        context.translate(-run.box[0], -run.box[1]);
        for (const shape of run.shapes) {
            context.fillStyle = styleOf(shape[0], context);
            context.beginPath();
            context.moveTo(shape[1], shape[2]);
            for (let i = 3; i < shape.length; i += 2)
                context.lineTo(shape[i], shape[i + 1]);
            context.fill();
        }
    }

    onDrawingChanged: show()
    Component.onCompleted: show()

    Item {
        transform: Scale { xScale: root.width / root.drawnSize.width; yScale: root.height / root.drawnSize.height }

        Repeater {
            model: ListModel { id: items }

            Item {
                id: entry

                readonly property var given: JSON.parse(model.json)
                // A row can change its kind, so the kind that it is not is empty and never null.
                readonly property var run: given.shapes ? given : { box: [0, 0, 1, 1], shapes: [] }
                readonly property var label: given.shapes ? noLabel : given
                readonly property var noLabel: ({ text: "", font: "", style: 0, size: 1, color: [0, 0, 0, 0],
                                                  place: [1, 0, 0, 1, 0, 0] })

                Loader {
                    active: entry.run.shapes.length > 0
                    sourceComponent: Canvas {
                        readonly property var run: entry.run

                        x: run.box[0]; y: run.box[1]
                        width: run.box[2]; height: run.box[3]
                        // Smoothed edges would show as seams between the triangles of one surface.
                        antialiasing: false
                        onRunChanged: requestPaint()
                        onPaint: root.paintShapes(run, getContext("2d"))
                    }
                }
                Item {
                    transform: Matrix4x4 {
                        readonly property var place: entry.label.place

                        matrix: Qt.matrix4x4(place[0], place[2], 0, place[4], place[1], place[3], 0, place[5],
                                             0, 0, 1, 0, 0, 0, 0, 1)
                    }

                    FontLoader {
                        id: face

                        readonly property string file: entry.label.font

                        // Not a binding, as going back to no source is an error.
                        onFileChanged: if (file) source = file
                    }
                    Text {
                        y: -baselineOffset
                        text: entry.label.text
                        textFormat: Text.PlainText
                        color: root.colorOf(entry.label.color)
                        font.family: face.file ? face.name : Qt.application.font.family
                        font.bold: (entry.label.style & 1) !== 0
                        font.italic: (entry.label.style & 2) !== 0
                        font.pixelSize: Math.round(entry.label.size)
                    }
                }
            }
        }
    }
}
