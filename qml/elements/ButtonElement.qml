import QtQuick 2.15
import Kiln.Controls 1.0

Anchored {
    id: root

    function menu(): variant {
        let item = parent
        while (item && !item.showSettings)
            item = item.parent
        return item
    }

    function act() {
        if (fields.message)
            game.send(fields.message)
        if (fields.action === "close" && menu())
            menu().close()
        else if (fields.action === "scene")
            game.goTo(fields.scene)
        else if (fields.action === "restart")
            game.restart()
        else if (fields.action === "quit")
            game.quit()
        else if (fields.action === "settings" && menu())
            menu().showSettings()
        else if (fields.action === "settings")
            settings.active = true
    }

    implicitWidth: button.implicitContentWidth + 2 * button.horizontalPadding
    implicitHeight: button.implicitHeight

    MenuButton {
        id: button
        anchors.fill: parent
        text: element.text
        inMenu: element.inMenu
        onClicked: root.act()
    }
    Loader {
        id: settings
        parent: active ? root.parent : root
        anchors.fill: parent
        active: false
        sourceComponent: SettingsMenu { onClosed: settings.active = false }
    }
}
