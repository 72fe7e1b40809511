#include "tools/shop/Download.h"

#include "core/base/Text.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <memory>

namespace kiln::shop {
namespace {

constexpr int mostRedirects = 5;

std::string shownUrl(const QUrl& url)
{
    return url.toDisplayString().toStdString();
}

/// One request and its answer.
class Exchange {
public:
    Exchange(QNetworkAccessManager& network, const QUrl& url)
    {
        QNetworkRequest request(url);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setRawHeader("User-Agent", "Kiln/" KILN_VERSION);
        // Otherwise Qt asks for compression, and undoes it without a limit.
        request.setRawHeader("Accept-Encoding", "identity");
        m_reply.reset(network.get(request));
        m_reply->setReadBufferSize(1 << 20);
        QObject::connect(m_reply.get(), &QNetworkReply::readyRead, &m_loop, &QEventLoop::quit);
        QObject::connect(m_reply.get(), &QNetworkReply::finished, &m_loop, &QEventLoop::quit);
        QObject::connect(&m_pulse, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        m_pulse.start(50);
    }

    /// Gives nothing for a redirect.
    Result<std::string> read(std::int64_t mostBytes, const Job& job)
    {
        std::string body;
        QDeadlineTimer silence(job.patience);
        while (!m_reply->isFinished()) {
            m_loop.exec();
            if (job.isCancelled())
                return cancellation();
            if (!redirect().isEmpty())
                return std::string();
            if (const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
                status != 0 && status != 200) {
                const QString phrase = m_reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
                return failure(concat("the server answers ", status, ' ', phrase.left(60).toStdString()));
            }
            if (const QByteArray piece = m_reply->readAll(); !piece.isEmpty()) {
                body.append(piece.constData(), piece.size());
                silence.setRemainingTime(job.patience);
            }
            if (std::max<std::int64_t>(std::ssize(body), length()) > mostBytes)
                return tooLarge(shownUrl(m_reply->url()), mostBytes);
            if (silence.hasExpired())
                return failure(concat("the download has stalled: nothing came for ", job.patience.count(), " s"));
            job.tell("Downloading " + m_reply->url().fileName().toStdString(),
                     length() > 0 ? static_cast<double>(body.size()) / static_cast<double>(length()) : -1);
        }
        if (m_reply->error() == QNetworkReply::RemoteHostClosedError || std::ssize(body) < length())
            return failure(concat("the download was cut after ", body.size(), " bytes"));
        if (m_reply->error() != QNetworkReply::NoError)
            return failure("cannot be fetched: " + m_reply->errorString().toStdString());
        return body;
    }

    QUrl redirect() const { return m_reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl(); }

private:
    std::int64_t length() const { return m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong(); }
    Error failure(std::string cause) const { return {{shownUrl(m_reply->url())}, std::move(cause)}; }

    QEventLoop m_loop;
    QTimer m_pulse;
    std::unique_ptr<QNetworkReply> m_reply;
};

Result<> checkRedirect(const QUrl& from, const QUrl& to)
{
    const char* fault = to.scheme() != "https" && to.scheme() != "http"     ? "it is no web address"
                        : from.scheme() == "https" && to.scheme() == "http" ? "it leads from https to http"
                        : to.host() != from.host() ? "that is another host; name the shop there if you want it"
                                                   : nullptr;
    if (fault)
        return Error{{shownUrl(from)}, concat("the redirect to ", shownUrl(to), " is refused: ", fault)};
    return {};
}

} // namespace

Result<std::string> download(const QUrl& url, std::int64_t mostBytes, const Job& job)
{
    QNetworkAccessManager network;
    QUrl place = url;
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        Exchange exchange(network, place);
        Result<std::string> body = exchange.read(mostBytes, job);
        if (!body || exchange.redirect().isEmpty())
            return body;
        const QUrl next = place.resolved(exchange.redirect());
        if (const Result<> safe = checkRedirect(place, next); !safe)
            return safe.error();
        place = next;
    }
    return Error{{shownUrl(url)}, concat("the server redirects more than ", mostRedirects, " times")};
}

Error tooLarge(std::string file, std::int64_t mostBytes)
{
    return {{std::move(file)}, concat("this is larger than the ", mostBytes, " bytes that it may have")};
}

} // namespace kiln::shop
