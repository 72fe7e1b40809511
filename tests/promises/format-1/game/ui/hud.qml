import QtQuick 2.15
import Kiln.Controls 1.0

Item {
    Caption { text: "Jumps " + game.object("Hero").jumps }
    Bar { y: 30; value: game.object("Hero").clicks; max: 3 }
}
