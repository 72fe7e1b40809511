#include "link/Channel.h"

#include <QDataStream>
#include <QLocalSocket>

namespace kiln {
namespace {

constexpr int patienceMs = 10'000;

} // namespace

Channel::Channel(QLocalSocket* socket) : m_socket(socket)
{
    socket->setParent(this);
    connect(socket, &QLocalSocket::readyRead, this, &Channel::readable);
    connect(socket, &QLocalSocket::disconnected, this, &Channel::closed);
}

bool Channel::isOpen() const
{
    return m_socket->state() == QLocalSocket::ConnectedState;
}

void Channel::send(const Packet& packet)
{
    if (!isOpen())
        return;
    QDataStream(m_socket) << static_cast<quint8>(packet.kind) << packet.number << packet.parts;
    m_socket->flush();
}

std::optional<Packet> Channel::take()
{
    if (m_socket->bytesAvailable() == 0)
        return std::nullopt;
    Packet packet;
    quint8 kind = 0;
    QDataStream stream(m_socket);
    stream.startTransaction();
    quint32 count = 0;
    stream >> kind >> packet.number >> count;
    // Qt's own operator would make room for whatever the count says.
    for (; count > 0 && stream.status() == QDataStream::Ok; --count) {
        QByteArray part;
        stream >> part;
        packet.parts.append(part);
    }
    packet.kind = static_cast<Packet::Kind>(kind);
    return stream.commitTransaction() ? std::optional(packet) : std::nullopt;
}

void Channel::poll()
{
    const QSignalBlocker blocker(this);
    while (isOpen() && m_socket->waitForReadyRead(0)) {
    }
}

std::optional<Packet> Channel::waitForPacket()
{
    std::optional<Packet> packet = take();
    while (!packet && isOpen() && m_socket->waitForReadyRead(patienceMs))
        packet = take();
    return packet;
}

void Channel::waitUntilSent()
{
    while (isOpen() && m_socket->bytesToWrite() > 0 && m_socket->waitForBytesWritten(patienceMs)) {
    }
}

} // namespace kiln
