#pragma once

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace kiln::test {

/// Stands between guests and a host on loopback, as a network that can fail and be listened to.
class Relay : public QTcpServer {
public:
    explicit Relay(quint16 hostPort)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, hostPort] {
            QTcpSocket* guest = nextPendingConnection();
            if (m_isCut)
                return guest->abort();
            auto* host = new QTcpSocket(this);
            host->connectToHost(QHostAddress::LocalHost, hostPort);
            pass(guest, host, false);
            pass(host, guest, true);
        });
    }

    void cut()
    {
        m_isCut = true;
        for (QTcpSocket* socket : findChildren<QTcpSocket*>())
            socket->abort();
    }

    void mend() { m_isCut = losesAnswers = false; }

    QByteArray overheard;
    bool losesAnswers = false;

private:
    void pass(QTcpSocket* from, QTcpSocket* to, bool isAnswer)
    {
        connect(from, &QTcpSocket::readyRead, to, [this, from, to, isAnswer] {
            const QByteArray bytes = from->readAll();
            overheard += bytes;
            if (to->isOpen() && !(isAnswer && losesAnswers))
                to->write(bytes);
        });
        connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
    }

    bool m_isCut = false;
};

} // namespace kiln::test
