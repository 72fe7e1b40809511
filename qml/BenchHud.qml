import QtQuick 2.15
import Kiln.Controls 1.0

// For `kiln bench hud`: 120 controls over half of the window, bound to a property that does not change.
Grid {
    columns: 8
    padding: 16
    spacing: 16

    Repeater {
        model: 40

        Column {
            spacing: 2

            Caption { text: "Score " + (owner.score + index); font.pixelSize: 16 }
            Bar { width: 100; height: 12; value: owner.score; max: 1200 + 100 * index }
            MenuButton { width: 100; text: index + 1 }
        }
    }
}
