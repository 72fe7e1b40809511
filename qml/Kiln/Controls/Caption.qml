import QtQuick 2.15
import Kiln.Controls 1.0

// Text in the theme's manner, which is never read as markup.
Text {
    color: Theme.text
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    font { family: Theme.font; pixelSize: Theme.fontSize }
}
