pragma Singleton
import QtQuick 2.15

// The look of every control. It follows the scene's Theme component, and each value can be assigned.
QtObject {
    property color accent: game.theme.accent
    property color text: game.theme.text
    property color background: game.theme.background
    property string font: game.theme.font || Qt.application.font.family
    property real fontSize: game.theme.font_size
    property real radius: game.theme.radius

    readonly property color dimText: faded(text, 0.6)
    readonly property color accentText: 0.3 * accent.r + 0.6 * accent.g + 0.1 * accent.b > 0.5 ? "#14161c" : "white"
    readonly property real gap: Math.round(fontSize * 0.4)
    readonly property real rowHeight: Math.round(fontSize * 2.1)
    readonly property real rowWidth: Math.round(fontSize * 15)

    function faded(shade: color, opacity: real): color {
        return Qt.rgba(shade.r, shade.g, shade.b, opacity)
    }
}
