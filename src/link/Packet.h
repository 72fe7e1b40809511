#pragma once

#include <QByteArrayList>

namespace kiln {

/// One message on the live link. Both ends are of one build, so the layout may change freely.
struct Packet {
    enum class Kind : quint8 {
        // To the game.
        Start, ///< Project folder, scene, the editor's x, y, width and height; then path and text of each unsaved file.
        Pause, ///< `number` is 1 to pause and 0 to go on.
        Step,
        Stop,
        Edit,  ///< The encoded Edit.
        Watch, ///< An object's id.

        // To the editor.
        Running, ///< `number` is the tick.
        Paused,  ///< `number` is the tick.
        Values,  ///< An object's id and its encoded Record. `number` counts the Edit and Watch packets so far.
        Report,  ///< File, line and message. `number` is the Severity.
    };

    Kind kind = Kind::Stop;
    quint64 number = 0;
    QByteArrayList parts;

    Packet& add(const std::string& text)
    {
        parts.append(QByteArray::fromStdString(text));
        return *this;
    }

    Packet& add(int value)
    {
        parts.append(QByteArray::number(value));
        return *this;
    }

    /// A part that is missing reads as empty, or as 0.
    std::string text(int index) const { return parts.value(index).toStdString(); }
    int integer(int index) const { return parts.value(index).toInt(); }
};

} // namespace kiln
