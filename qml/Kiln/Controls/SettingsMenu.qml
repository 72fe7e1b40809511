import QtQuick 2.15
import Kiln.Controls 1.0

// Volumes, fullscreen, language and, on a page of their own, the controls of `actions`. What is declared in it comes
// before the last two buttons.
GameMenu {
    id: menu

    default property alias entries: own.data
    property var actions: ["forward", "back", "left", "right", "jump", "run", "fire", "use"].concat(game.settings.ownActions)
    // What the game's texts are written in.
    property string writtenLanguage: "en"
    property bool showsControls: false
    readonly property var languages: [""].concat(game.settings.languages)

    signal closed()

    function titleOf(action: string): string {
        const known = { forward: qsTr("Forward"), back: qsTr("Backward"), left: qsTr("Left"), right: qsTr("Right"),
            jump: qsTr("Jump"), run: qsTr("Run"), fire: qsTr("Fire"), use: qsTr("Use") }
        const words = action.replace(/_/g, " ")
        return known.hasOwnProperty(action) ? known[action] : qsTranslate("Scene", words.charAt(0).toUpperCase() + words.slice(1))
    }

    title: showsControls ? qsTr("Controls") : qsTr("Settings")
    listWidth: Theme.rowWidth * 1.75
    onBack: {
        if (showsControls) {
            showsControls = false
        } else {
            close()
            closed()
        }
    }
    content: [
        Repeater {
            model: ["master", "music", "effects"]

            MenuSlider {
                visible: !menu.showsControls
                text: [qsTr("Volume"), qsTr("Music"), qsTr("Effects")][index]
                value: game.settings.volumes[modelData]
                onMoved: game.settings.setVolume(modelData, value)
            }
        },
        MenuSwitch {
            visible: !menu.showsControls
            text: qsTr("Fullscreen")
            checked: game.settings.fullscreen
            onToggled: game.settings.fullscreen = checked
        },
        MenuChoice {
            visible: !menu.showsControls && options.length > 1
            text: qsTr("Language")
            options: menu.languages.map(code => game.settings.languageName(code || menu.writtenLanguage))
            index: menu.languages.indexOf(game.settings.language)
            onPicked: game.settings.language = menu.languages[index]
        },
        Column { id: own; objectName: "menuList"; width: parent.width; spacing: Theme.gap; visible: !menu.showsControls },
        MenuButton {
            visible: !menu.showsControls && menu.actions.length > 0
            text: qsTr("Controls")
            onClicked: menu.showsControls = true
        },
        Repeater {
            model: menu.actions

            MenuButton {
                visible: menu.showsControls
                implicitHeight: Math.round(Theme.rowHeight * 0.85)
                text: menu.titleOf(modelData)
                detail: game.settings.rebinding === modelData ? qsTr("Press a key or button")
                    : [game.settings.keys[modelData], game.settings.padControls[modelData]].filter(Boolean).join("  ·  ") || "–"
                onClicked: game.settings.rebind(modelData)
            }
        },
        MenuButton { visible: menu.showsControls; text: qsTr("Reset Controls"); onClicked: game.settings.resetBindings() },
        MenuButton { text: qsTr("Back"); onClicked: menu.back() }
    ]
}
