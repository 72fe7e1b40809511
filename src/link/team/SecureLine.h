#pragma once

#include "link/team/Messages.h"

#include <QObject>

class QSslSocket;

namespace kiln::team {

struct Invitation;

/// Carries Messages over TLS 1.2 with the invitation's secret as the pre-shared key. Each end thereby proves that it
/// knows the secret, with no certificates, and an ephemeral key keeps past sessions private if the secret gets out.
class SecureLine : public QObject {
    Q_OBJECT

public:
    /// Why no line can be made on this system, if so.
    static Result<> checkSupport();

    /// The guest's end.
    explicit SecureLine(const Invitation& invitation);
    /// The host's end, on a connection that has just been accepted.
    SecureLine(qintptr descriptor, const std::string& secret);

    bool isOpen() const;
    /// Whether little enough waits to be sent that more of a file should follow.
    bool hasRoom() const;

    void send(const Message& message);
    void sendPacked(const QByteArray& message);

    /// Sends what is left, and then deletes itself. It emits nothing more.
    void finish();

signals:
    void opened();
    void received(const kiln::team::Message& message);
    void drained();
    /// Once at most. `isRefusal` means that it ended just where it does if the two secrets differ.
    void lost(const QString& why, bool isRefusal);

private:
    explicit SecureLine(const std::string& secret);

    void read();
    void checkPulse();
    void lose(const QString& why);

    QSslSocket* m_socket;
    int m_silentPulses = 0;
    bool m_isProving = false; ///< The secret has been used, and the handshake is not over.
    bool m_isOver = false;
};

/// For a std::unique_ptr that may be reset while its line is emitting.
struct FinishLine {
    void operator()(SecureLine* line) const { line->finish(); }
};
using OwnedLine = std::unique_ptr<SecureLine, FinishLine>;

} // namespace kiln::team
