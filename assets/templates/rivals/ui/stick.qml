import QtQuick 2.15
import Kiln.Controls 1.0

Item {
    Stick { anchors { left: parent.left; bottom: parent.bottom; margins: 16 } width: 110; height: 110 }
}
