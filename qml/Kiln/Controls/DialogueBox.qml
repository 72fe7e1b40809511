import QtQuick 2.15
import Kiln.Controls 1.0

// Says pages of text, letter by letter, and may end in a choice. A message with its `subject` is said too, with "|"
// between pages.
MenuScope {
    id: box

    property string speaker
    property string subject
    property real lettersPerSecond: 60
    property var pages: []
    property var choices: []
    property int page: 0
    property real letters: 0
    readonly property string text: pages[page] || ""
    readonly property bool isAsking: choices.length > 0 && page === pages.length - 1 && letters >= text.length

    // With the index of the choice, or -1.
    signal finished(int choice)

    // `texts` is one text or a list of them. `answers` is a list, and may be left out.
    function say(texts: variant, answers: variant) {
        pages = [].concat(texts)
        choices = answers || []
        turnTo(0)
        visible = true
    }
    function turnTo(index: int) {
        typing.stop()
        page = index
        letters = lettersPerSecond > 0 ? 0 : text.length
        if (letters < text.length)
            typing.start()
    }
    function advance() {
        if (typing.running)
            typing.complete()
        else if (page + 1 < pages.length)
            turnTo(page + 1)
        else if (!isAsking)
            finish(-1)
    }
    function finish(choice: int) {
        visible = false
        finished(choice)
    }

    anchors.fill: parent
    visible: false
    onBack: advance()
    Keys.onPressed: {
        event.accepted = !isAsking && [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key)
        if (event.accepted && !event.isAutoRepeat)
            advance()
    }

    NumberAnimation {
        id: typing
        target: box
        property: "letters"
        to: box.text.length
        duration: 1000 * to / Math.max(1, box.lettersPerSecond)
    }
    Connections {
        target: game
        function onMessage(subject: string, body: string) {
            if (box.subject && subject === box.subject)
                box.say(qsTranslate("Scene", body).split("|"), [])
        }
    }
    MouseArea { anchors.fill: parent; onClicked: box.advance() }

    Rectangle {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: Theme.fontSize }
        width: Math.min(parent.width - 2 * Theme.fontSize, Theme.fontSize * 36)
        height: lines.height + 2 * Theme.fontSize
        radius: Theme.radius * 1.5
        color: Theme.background
        border.color: Theme.faded(Theme.text, 0.12)

        Column {
            id: lines
            objectName: "menuList"
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.fontSize
            spacing: Theme.gap

            Caption { text: box.speaker; visible: text !== ""; color: Theme.accent; font.bold: true }
            // The whole page, unseen, keeps the box from growing as it is written.
            Caption {
                width: parent.width
                text: box.text
                wrapMode: Text.Wrap
                color: "transparent"

                Caption {
                    width: parent.width
                    text: box.text.substring(0, box.letters)
                    wrapMode: Text.Wrap
                }
            }
            Repeater {
                model: box.isAsking ? box.choices : []

                MenuButton { text: modelData; onClicked: box.finish(index) }
            }
        }
        Caption {
            anchors { right: parent.right; bottom: parent.bottom; margins: Theme.gap }
            visible: !typing.running && !box.isAsking
            text: "▼"
            color: Theme.accent
            font.pixelSize: Theme.fontSize * 0.6
        }
    }
}
