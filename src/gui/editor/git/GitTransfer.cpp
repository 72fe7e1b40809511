#include "gui/editor/git/GitTransfer.h"

#include "gui/editor/QtText.h"
#include "gui/editor/widgets/dialogs/FormDialog.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace kiln {
namespace {

std::optional<git::Login> askForLogin(QWidget* window, const git::LoginRequest& request)
{
    const QString subject = toQt(request.subject);
    QString words = request.wasRefused ? QObject::tr("That was not accepted.") + ' ' : QString();
    if (request.kind == git::LoginRequest::Kind::Passphrase) {
        const auto answers =
            askForFields(window, QObject::tr("Unlock Key"), words + QObject::tr("The key %1 is locked.").arg(subject),
                         {{QObject::tr("Passphrase"), {}, true}}, QObject::tr("Unlock"));
        return answers ? std::optional(git::Login{request.user, answers->at(0).toStdString()}) : std::nullopt;
    }
    words +=
        QObject::tr("Sign in to %1. Kiln does not keep the password; Git's credential helper does, if you have one.")
            .arg(subject);
    if (subject.startsWith("http://"))
        words += "\n\n" + QObject::tr("This address is not encrypted, so others on the network can read the password.");
    const auto answers =
        askForFields(window, QObject::tr("Sign In"), words,
                     {{QObject::tr("User name"), toQt(request.user)}, {QObject::tr("Password or token"), {}, true}},
                     QObject::tr("Sign In"));
    return answers ? std::optional(git::Login{answers->at(0).toStdString(), answers->at(1).toStdString()})
                   : std::nullopt;
}

} // namespace

/// What outlasts the GitTransfer, for its thread.
struct GitTransfer::Shared : std::enable_shared_from_this<Shared> {
    /// Runs a function on the editor's thread, unless the owner has gone.
    void post(const std::function<void()>& function)
    {
        const std::scoped_lock lock(mutex);
        if (owner)
            QMetaObject::invokeMethod(owner, function, Qt::QueuedConnection);
    }

    std::optional<git::Login> ask(QWidget* window, const git::LoginRequest& request)
    {
        post([self = shared_from_this(), window, request] {
            std::optional<git::Login> login = askForLogin(window, request);
            const std::scoped_lock lock(self->mutex);
            self->answer = std::move(login);
            self->isAnswered = true;
            self->answered.notify_all();
        });
        std::unique_lock lock(mutex);
        answered.wait(lock, stop.get_token(), [this] { return isAnswered; });
        isAnswered = false;
        return std::exchange(answer, {});
    }

    std::mutex mutex;
    GitTransfer* owner = nullptr;
    std::condition_variable_any answered;
    bool isAnswered = false;
    std::optional<git::Login> answer;
    std::stop_source stop;
    std::atomic<int> percent = -1;
};

GitTransfer::GitTransfer(const std::filesystem::path& folder, Work work, std::function<void(const Result<>&)> done,
                         QWidget* window)
    : m_shared(std::make_shared<Shared>())
{
    m_shared->owner = this;
    std::thread([shared = m_shared, folder, work, done = std::move(done), window] {
        git::TransferHooks hooks;
        hooks.ask = [&](const git::LoginRequest& request) { return shared->ask(window, request); };
        hooks.progress = [&](std::size_t part, std::size_t total) {
            shared->percent = total == 0 ? -1 : static_cast<int>(part * 100 / total);
        };
        hooks.stop = shared->stop.get_token();
        const Result<git::Repository> repository = git::Repository::open(folder);
        const Result<> result = repository ? work(*repository, hooks) : repository.error();
        shared->post([done, result] { done(result); });
    }).detach();
}

GitTransfer::~GitTransfer()
{
    m_shared->stop.request_stop();
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->owner = nullptr;
}

std::optional<int> GitTransfer::percent() const
{
    const int percent = m_shared->percent;
    return percent < 0 ? std::nullopt : std::optional(percent);
}

} // namespace kiln
