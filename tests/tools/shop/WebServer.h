#pragma once

#include "core/base/Text.h"
#include "core/files/FileIo.h"

#include <QSslKey>
#include <QSslSocket>
#include <QTcpServer>
#include <QThread>

#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace kiln::test {

/// Serves a folder on loopback, from a thread of its own, so that a test may wait for a program meanwhile.
class WebServer {
public:
    /// What follows the bytes of an answer.
    enum class Then { Close, Stall, Flood };

    /// With a PEM file of a key and its certificate, it speaks HTTPS.
    explicit WebServer(std::filesystem::path folder, QByteArray pem = {})
        : m_folder(std::move(folder))
        , m_pem(std::move(pem))
    {
        std::promise<int> port;
        m_thread.reset(QThread::create([this, &port] { serve(port); }));
        std::future<int> known = port.get_future();
        m_thread->start();
        m_port = known.get();
    }

    ~WebServer()
    {
        m_stops = true;
        m_thread->wait();
    }

    std::string address() const { return concat(m_pem.isEmpty() ? "http" : "https", "://127.0.0.1:", m_port); }
    int requests() const { return m_requests; }

    /// In place of a file. `bytes` has the head too.
    void answer(const std::string& path, const std::string& bytes, Then then = Then::Close)
    {
        const std::scoped_lock lock(m_mutex);
        m_answers[path] = {bytes, then};
    }

    static std::string head(const std::string& status, const std::string& field)
    {
        return concat("HTTP/1.1 ", status, "\r\nConnection: close\r\n", field, "\r\n\r\n");
    }

private:
    struct Listener : QTcpServer {
        QList<qintptr> arrived;

        void incomingConnection(qintptr descriptor) override { arrived << descriptor; }
    };

    void serve(std::promise<int>& port)
    {
        Listener listener;
        listener.listen(QHostAddress::LocalHost);
        port.set_value(listener.serverPort());
        while (!m_stops) {
            listener.waitForNewConnection(10);
            while (!listener.arrived.empty()) {
                QSslSocket socket;
                socket.setSocketDescriptor(listener.arrived.takeFirst());
                talk(socket);
            }
        }
    }

    std::pair<std::string, Then> answerTo(const std::string& path)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_answers.contains(path))
            return m_answers[path];
        const Result<std::string> file = readBytes(m_folder / path.substr(1));
        return {file ? head("200 OK", concat("Content-Length: ", file->size())) + *file
                     : head("404 Not Found", "Content-Length: 0"),
                Then::Close};
    }

    void talk(QSslSocket& socket)
    {
        const auto isOpen = [&] { return !m_stops && socket.state() == QAbstractSocket::ConnectedState; };
        if (!m_pem.isEmpty()) {
            socket.setPeerVerifyMode(QSslSocket::VerifyNone);
            socket.setLocalCertificate(QSslCertificate(m_pem));
            socket.setPrivateKey(QSslKey(m_pem, QSsl::Rsa));
            socket.startServerEncryption();
            socket.waitForEncrypted(5000);
        }
        QByteArray request;
        while (!request.contains("\r\n\r\n")) {
            if (socket.bytesAvailable() == 0 && !socket.waitForReadyRead(5000))
                return;
            request += socket.readAll();
        }
        ++m_requests;
        const auto [bytes, then] = answerTo(request.split(' ').value(1).toStdString());
        socket.write(QByteArray::fromStdString(bytes));
        while (isOpen() && (socket.bytesToWrite() > 0 || then != Then::Close)) {
            if (then == Then::Flood && socket.bytesToWrite() == 0)
                socket.write(QByteArray(1 << 16, 'x'));
            socket.bytesToWrite() > 0 ? socket.waitForBytesWritten(1000) : socket.waitForReadyRead(10);
        }
        socket.disconnectFromHost();
    }

    std::filesystem::path m_folder;
    QByteArray m_pem;
    int m_port = 0;
    std::atomic<bool> m_stops = false;
    std::atomic<int> m_requests = 0;
    std::mutex m_mutex;
    std::map<std::string, std::pair<std::string, Then>> m_answers;
    std::unique_ptr<QThread> m_thread;
};

} // namespace kiln::test
