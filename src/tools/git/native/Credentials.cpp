#include "tools/git/native/Credentials.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace kiln::git {
namespace {

constexpr int mostPrompts = 3;

/// In the order in which they are offered.
constexpr std::array keyNames{"id_ed25519", "id_ecdsa", "id_rsa"};

bool needsPassphrase(std::string_view key)
{
    constexpr std::string_view openSsh = "-----BEGIN OPENSSH PRIVATE KEY-----";
    if (!key.starts_with(openSsh))
        return key.find("ENCRYPTED") != std::string_view::npos;
    // The format's name, and then that of the cipher with its length before it.
    using namespace std::string_view_literals;
    const std::string start = QByteArray::fromBase64(std::string(key.substr(openSsh.size(), 64)).c_str()).toStdString();
    return !start.starts_with("openssh-key-v1\0\0\0\0\4none"sv);
}

std::string withoutPassword(const std::string& url)
{
    const QUrl parsed(QString::fromStdString(url));
    return parsed.password().isEmpty() ? url : parsed.toString(QUrl::RemovePassword).toStdString();
}

std::optional<Login> loginIn(std::string_view answer)
{
    Login login;
    for (const std::string_view line : split(answer, '\n')) {
        if (line.starts_with("username="))
            login.user = line.substr(line.find('=') + 1);
        else if (line.starts_with("password="))
            login.secret = line.substr(line.find('=') + 1);
    }
    return login.user.empty() && login.secret.empty() ? std::nullopt : std::optional(login);
}

} // namespace

Credentials::Credentials(std::filesystem::path folder, const TransferHooks& hooks)
    : m_folder(std::move(folder))
    , m_hooks(&hooks)
{}

int Credentials::next(git_credential** out, const std::string& url, const std::string& user, unsigned types)
{
    if (m_hooks->stop.stop_requested())
        return GIT_EUSER;
    if ((types & GIT_CREDENTIAL_USERNAME) != 0) // As ssh does for an address that names nobody.
        return git_credential_username_new(out,
                                           qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")).toUtf8());
    const bool isHttp = url.starts_with("http://") || url.starts_with("https://");
    if (((types & GIT_CREDENTIAL_SSH_KEY) != 0 && offerKey(out, user))
        || ((types & GIT_CREDENTIAL_USERPASS_PLAINTEXT) != 0 && offerPassword(out, withoutPassword(url), user, isHttp)))
        return 0;
    m_failure = concat(withoutPassword(url), " accepted ",
                       isHttp ? "no user name and password" : "no key from ssh-agent or ~/.ssh");
    return GIT_EUSER;
}

bool Credentials::offerKey(git_credential** out, const std::string& user)
{
    const bool mayHaveAgent = qEnvironmentVariableIsSet("SSH_AUTH_SOCK") || QDir::separator() == '\\';
    if (!std::exchange(m_triedAgent, true) && mayHaveAgent)
        return git_credential_ssh_key_from_agent(out, user.c_str()) == 0;

    // Each key has mostPrompts turns, as a wrong passphrase looks the same as a key that the server does not know.
    while (m_keyOffers < keyNames.size() * mostPrompts) {
        const std::size_t which = m_keyOffers / mostPrompts;
        const bool isRetry = m_keyOffers++ % mostPrompts != 0;
        const std::string file = concat(QDir::homePath().toStdString(), "/.ssh/", keyNames.at(which));
        const Result<std::string> key = readText(file);
        std::optional<Login> login;
        if (key && needsPassphrase(*key))
            login = ask({LoginRequest::Kind::Passphrase, file, user, isRetry});
        else if (key && !isRetry)
            login.emplace();
        if (login) {
            const std::string publicKey = file + ".pub";
            const bool hasPublicKey = QFile::exists(QString::fromStdString(publicKey));
            return git_credential_ssh_key_new(out, user.c_str(), hasPublicKey ? publicKey.c_str() : nullptr,
                                              file.c_str(), login->secret.c_str())
                   == 0;
        }
        m_keyOffers = (which + 1) * mostPrompts;
    }
    return false;
}

bool Credentials::offerPassword(git_credential** out, const std::string& url, const std::string& user, bool isHttp)
{
    const bool isNewAddress = std::exchange(m_helperUrl, isHttp ? url : "") != url;
    const bool wasRefused = m_offered && !(isHttp && isNewAddress);
    const std::string lastUser = wasRefused ? m_offered->user : user;
    if (isHttp && wasRefused)
        runHelper("reject", url, *m_offered);
    m_offered = isHttp && isNewAddress ? loginIn(runHelper("fill", url, {user})) : std::nullopt;
    if (!m_offered && m_passwordPrompts++ < mostPrompts)
        m_offered = ask({LoginRequest::Kind::Password, url, lastUser, wasRefused});
    return m_offered
           && git_credential_userpass_plaintext_new(out, m_offered->user.c_str(), m_offered->secret.c_str()) == 0;
}

void Credentials::approve()
{
    if (m_offered && !m_helperUrl.empty())
        runHelper("approve", m_helperUrl, *m_offered);
}

std::optional<Login> Credentials::ask(const LoginRequest& request) const
{
    return m_hooks->ask && !m_hooks->stop.stop_requested() ? m_hooks->ask(request) : std::nullopt;
}

std::string Credentials::runHelper(const char* action, const std::string& url, const Login& login) const
{
    const QString git = QStandardPaths::findExecutable("git");
    // A line break would start another field, such as another host.
    if (git.isEmpty() || concat(url, login.user, login.secret).find_first_of("\r\n") != std::string::npos)
        return {};
    std::string request = concat("url=", url, '\n');
    if (!login.user.empty())
        request += concat("username=", login.user, '\n');
    if (!login.secret.empty())
        request += concat("password=", login.secret, '\n');

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GIT_TERMINAL_PROMPT", "0"); // Kiln does the asking.
    environment.insert("GIT_ASKPASS", "");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(m_folder.string()));
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(git, {"credential", action});
    process.write(QByteArray::fromStdString(request + '\n'));
    process.closeWriteChannel();
    // There is no time limit, since a helper may be waiting for the user in a browser.
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(100)) {
        if (m_hooks->stop.stop_requested())
            process.kill();
    }
    const bool wentWell = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return wentWell ? process.readAllStandardOutput().toStdString() : std::string();
}

} // namespace kiln::git
