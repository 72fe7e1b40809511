#pragma once

#include "link/Packet.h"

#include <QObject>

#include <optional>

class QLocalSocket;

namespace kiln {

/// Carries whole Packets over a connected local socket, which it owns.
class Channel : public QObject {
    Q_OBJECT

public:
    explicit Channel(QLocalSocket* socket);

    bool isOpen() const;
    void send(const Packet& packet);
    /// The next packet that has arrived whole. Does not block.
    std::optional<Packet> take();

    /// Lets take() see what has arrived since the event loop last ran. It emits nothing.
    void poll();

    /// For use before an event loop runs and after it has ended. Both give up after a few seconds.
    std::optional<Packet> waitForPacket();
    void waitUntilSent();

signals:
    void readable();
    void closed();

private:
    QLocalSocket* m_socket;
};

} // namespace kiln
