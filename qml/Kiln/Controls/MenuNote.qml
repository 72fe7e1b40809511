import QtQuick 2.15
import Kiln.Controls 1.0

// A few words between the rows of a menu.
Caption {
    width: parent ? parent.width : Theme.rowWidth
    topPadding: Theme.gap / 2
    bottomPadding: topPadding
    color: Theme.dimText
    font.pixelSize: Math.round(Theme.fontSize * 0.8)
    horizontalAlignment: Text.AlignHCenter
    wrapMode: Text.Wrap
}
