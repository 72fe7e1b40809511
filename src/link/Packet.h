#pragma once

#include <QByteArrayList>
#include <QDataStream>
#include <QRect>

namespace kiln {

/// One message on the live link. Both ends are of one build, so the layout may change freely.
struct Packet {
    enum class Kind : quint8 {
        // To the game.
        /// The project's folder, the scene, the EditorWindow's two rectangles, the PlaySeat's two numbers, then
        /// path and text of each unsaved file. `number` is that window's id.
        Start,
        // A window of several sends these three to the editor too, to have them done to all.
        Pause, ///< `number` is 1 to pause and 0 to go on.
        Step,
        Stop,
        Edit,  ///< The encoded Edit.
        Set,   ///< The encoded PropertyEvent.
        Watch, ///< An object's id.
        ListPrograms,
        DescribeProgram, ///< `number` is its id.
        PinProgram,      ///< A name. `number` is 1 to pin it and 0 to let it go.

        AskVisibility, ///< An object's id.

        Debug, ///< A request in JSON, and the other way its answer. `number` pairs them.

        // To the editor.
        Running,        ///< `number` is the tick.
        Paused,         ///< `number` is the tick.
        Values,         ///< An object's id and its encoded Record. `number` counts Edit, Set and Watch packets.
        Visibility,     ///< An object's id, and the findings as JSON.
        Report,         ///< File, line and message. `number` is the Severity.
        Withdraw,       ///< As Report, for one that no longer holds.
        Programs,       ///< See ProgramPackets.h.
        ProgramDetails, ///< `number` is the program's id.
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

    Packet& add(const QRect& rect)
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << rect;
        parts.append(bytes);
        return *this;
    }

    /// A part that is missing reads as empty, or as 0.
    std::string text(int index) const { return parts.value(index).toStdString(); }
    int integer(int index) const { return parts.value(index).toInt(); }

    QRect rect(int index) const
    {
        QRect read;
        QDataStream stream(parts.value(index));
        stream >> read;
        return read;
    }
};

} // namespace kiln
