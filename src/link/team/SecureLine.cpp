#include "link/team/SecureLine.h"

#include "link/team/Invitation.h"

#include <QNetworkProxy>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>
#include <QTimer>
#include <QtEndian>

namespace kiln::team {
namespace {

constexpr const char* cipherName = "ECDHE-PSK-CHACHA20-POLY1305";
constexpr qint64 longestMessage = qint64{512} << 20;
constexpr qint64 roomForFiles = qint64{1} << 20;
constexpr int pulseMilliseconds = 2000;
constexpr int missedPulses = 8;

/// Each message follows its length. A length of 0 only shows that the sender lives.
using Length = quint32_be;

} // namespace

Result<> SecureLine::checkSupport()
{
    if (!QSslSocket::supportsSsl() || QSslCipher(cipherName).isNull())
        return Error{{}, "working together needs OpenSSL 1.1 or later, which Qt has not found on this system"};
    return {};
}

SecureLine::SecureLine(const std::string& secret) : m_socket(new QSslSocket(this))
{
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_2);
    configuration.setCiphers({QSslCipher(cipherName)});
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone); // The cipher has no certificates to verify.
    m_socket->setSslConfiguration(configuration);
    m_socket->setProxy(QNetworkProxy::NoProxy);

    connect(m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [this, key = QByteArray::fromStdString(secret)](QSslPreSharedKeyAuthenticator* authenticator) {
                m_isProving = true;
                authenticator->setIdentity("kiln");
                authenticator->setPreSharedKey(key);
            });
    connect(m_socket, &QSslSocket::encrypted, this, [this] {
        m_isProving = false;
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        emit opened();
    });
    connect(m_socket, &QSslSocket::readyRead, this, &SecureLine::read);
    connect(m_socket, &QSslSocket::encryptedBytesWritten, this, &SecureLine::drained);
    connect(m_socket, &QSslSocket::disconnected, this, [this] { lose(tr("the connection was closed")); });
    connect(m_socket, &QAbstractSocket::errorOccurred, this, [this] {
        read();
        lose(m_socket->errorString());
    });

    auto* pulse = new QTimer(this);
    connect(pulse, &QTimer::timeout, this, &SecureLine::checkPulse);
    pulse->start(pulseMilliseconds);
}

SecureLine::SecureLine(const Invitation& invitation) : SecureLine(invitation.secret)
{
    // Later, since a failure can be told at once, and nobody listens yet.
    QTimer::singleShot(0, this, [this, invitation] {
        if (!m_isOver)
            m_socket->connectToHostEncrypted(QString::fromStdString(invitation.machine), invitation.port);
    });
}

SecureLine::SecureLine(qintptr descriptor, const std::string& secret) : SecureLine(secret)
{
    if (m_socket->setSocketDescriptor(descriptor))
        m_socket->startServerEncryption();
}

bool SecureLine::isOpen() const
{
    return !m_isOver && m_socket->isEncrypted();
}

bool SecureLine::hasRoom() const
{
    return isOpen() && m_socket->bytesToWrite() + m_socket->encryptedBytesToWrite() < roomForFiles;
}

void SecureLine::send(const Message& message)
{
    sendPacked(pack(message));
}

void SecureLine::sendPacked(const QByteArray& message)
{
    if (!isOpen())
        return;
    const Length length(static_cast<quint32>(message.size()));
    m_socket->write(reinterpret_cast<const char*>(&length), sizeof length);
    m_socket->write(message);
}

void SecureLine::finish()
{
    const bool wasOpen = isOpen();
    m_isOver = true;
    disconnect();
    if (!wasOpen) {
        m_socket->abort();
        return deleteLater();
    }
    connect(m_socket, &QSslSocket::disconnected, this, &QObject::deleteLater);
    QTimer::singleShot(pulseMilliseconds, this, &QObject::deleteLater);
    // The program may be about to end. The first encrypts, and the second sends.
    m_socket->flush();
    m_socket->flush();
    m_socket->disconnectFromHost();
}

void SecureLine::read()
{
    m_silentPulses = 0;
    Length length(0);
    while (isOpen() && m_socket->peek(reinterpret_cast<char*>(&length), sizeof length) == sizeof length) {
        const qint64 size = length;
        if (size > longestMessage)
            return lose(tr("a message was longer than %1 MB").arg(longestMessage >> 20));
        if (m_socket->bytesAvailable() < size + qint64{sizeof length})
            return;
        m_socket->read(sizeof length);
        if (size == 0)
            continue;
        const Result<Message> message = unpack(m_socket->read(size));
        if (!message)
            return lose(QString::fromStdString(message.error().message));
        emit received(*message);
    }
}

/// Counts pulses and not time, so that an editor that was busy or asleep does not blame the other.
void SecureLine::checkPulse()
{
    if (++m_silentPulses > missedPulses)
        lose(tr("there was no answer for %1 seconds").arg(missedPulses * pulseMilliseconds / 1000));
    else if (m_socket->encryptedBytesToWrite() > 2 * longestMessage)
        lose(tr("the other editor does not keep up"));
    else
        sendPacked({});
}

void SecureLine::lose(const QString& why)
{
    if (!std::exchange(m_isOver, true))
        emit lost(why, m_isProving);
}

} // namespace kiln::team
