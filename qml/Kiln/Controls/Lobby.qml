import QtQuick 2.15
import Kiln.Controls 1.0

// Hosts or joins a shared game, and then lists its players. The host's Start goes to `scene` or, with none, closes the
// menu. A hidden one opens at `action`, and when a game has ended with an error.
GameMenu {
    id: menu

    property string scene
    property string action: "together"

    // What the player has chosen, for as long as nothing is shared: "home", "host" or "join".
    property string choice: "home"
    readonly property string page: game.network.state === "alone" ? choice
        : game.network.state === "joining" ? "joining" : "shared"
    // A search starts only when the player asks to see what there is.
    readonly property bool searches: visible && page === "join"
    // Behind it is a title screen, and the game is still to start.
    readonly property bool waits: page === "shared" && scene !== ""

    signal closed()

    function choose(next: string) {
        game.network.clearError()
        password.clear()
        choice = next
    }
    function host() {
        game.settings.setValue("player_name", nickname.text)
        game.network.host({ name: nickname.text, password: password.text })
    }
    function join() {
        game.settings.setValue("player_name", nickname.text)
        game.network.join(address.text, { name: nickname.text, password: password.text })
    }
    function pick(index: int) {
        const found = game.network.games[index]
        address.text = found.address
        if (found.locked && !found.problem && !password.text)
            password.forceActiveFocus()
        else
            join()
    }
    function showError() {
        if (!game.network.error)
            return
        open()
        // A key that was held in the game would go on typing into the name.
        if (page === "home")
            joinButton.forceActiveFocus(Qt.TabFocusReason)
    }

    title: ({ home: qsTr("Play Together"), host: qsTr("Host a Game"), join: qsTr("Join a Game"), joining: qsTr("Joining"),
        shared: qsTr("Players") })[page]
    listWidth: Theme.rowWidth * 1.4
    onSearchesChanged: game.network.searching = searches
    onBack: {
        if (page === "joining") {
            game.network.leave()
        } else if (page === "host" || page === "join") {
            choose("home")
        } else if (!waits) {
            choose("home")
            close()
            closed()
        }
    }
    Component.onCompleted: showError()
    Component.onDestruction: {
        if (searches)
            game.network.searching = false
    }
    content: [
        MenuNote {
            objectName: "error"
            visible: text !== ""
            text: game.network.error.charAt(0).toUpperCase() + game.network.error.slice(1)
            padding: Theme.gap
            topPadding: padding
            color: Theme.text

            Plate { z: -1; anchors.fill: parent; color: Qt.tint(Theme.background, "#50e03c3c") }
        },
        MenuField {
            id: nickname
            objectName: "name"
            visible: menu.page === "home"
            placeholderText: qsTr("Your name")
            maximumLength: 32
            Component.onCompleted: text = game.settings.values.player_name || ""
        },
        MenuButton { visible: menu.page === "home"; text: qsTr("Host a Game"); onClicked: menu.choose("host") },
        MenuButton {
            id: joinButton
            visible: menu.page === "home"
            text: qsTr("Join a Game")
            onClicked: menu.choose("join")
        },
        // Models that are counts keep their rows, and so the focus, when a list changes.
        Repeater {
            model: game.network.games.length

            MenuButton {
                readonly property var found: game.network.games[index] || ({})

                visible: menu.page === "join"
                text: found.name || found.address || ""
                detail: found.problem ? qsTr("Other version")
                    : (found.locked ? qsTr("Password") + "  ·  " : "") + found.players + " / " + found.maxPlayers
                onClicked: menu.pick(index)
            }
        },
        MenuNote {
            visible: menu.page === "join"
            text: game.network.games.length > 0 ? qsTr("or type an address") : qsTr("Looking for games on your network…")
        },
        MenuField {
            id: address
            objectName: "address"
            visible: menu.page === "join"
            placeholderText: qsTr("The host's address")
            onAccepted: menu.join()
        },
        MenuField {
            id: password
            objectName: "password"
            visible: menu.page === "host" || menu.page === "join"
            placeholderText: menu.page === "host" ? qsTr("Password, if you want one") : qsTr("Password, if it has one")
            echoMode: TextInput.Password
            onAccepted: menu.page === "host" ? menu.host() : menu.join()
        },
        MenuButton { visible: menu.page === "host"; text: qsTr("Host"); onClicked: menu.host() },
        MenuButton { visible: menu.page === "join"; text: qsTr("Join"); onClicked: menu.join() },
        MenuNote { visible: menu.page === "joining"; text: qsTr("Waiting for %1 to answer…").arg(game.network.address) },
        Repeater {
            model: game.network.players.length

            LobbyPlayer { player: game.network.players[index] || ({}) }
        },
        MenuNote {
            visible: menu.page === "shared" && (game.network.isHost || menu.waits)
            text: game.network.isHost ? qsTr("Friends can join you at\n%1").arg(game.network.addresses.slice(0, 4).join("\n"))
                : qsTr("Waiting for the host to start…")
        },
        MenuButton {
            visible: menu.page === "shared" && (game.network.isHost || !menu.waits)
            text: game.network.isHost ? qsTr("Start") : qsTr("Play")
            onClicked: menu.waits ? game.goTo(menu.scene) : menu.back()
        },
        MenuButton { visible: menu.page === "shared"; text: qsTr("Leave"); onClicked: game.network.leave() },
        MenuButton { visible: menu.page === "joining"; text: qsTr("Cancel"); onClicked: menu.back() },
        MenuButton { visible: game.network.state === "alone"; text: qsTr("Back"); onClicked: menu.back() },
        Connections {
            target: game
            function onPressed(action: string) {
                if (action === menu.action)
                    menu.open()
            }
        },
        Connections {
            target: game.network
            function onErrorChanged() { menu.showError() }
        }
    ]
}
