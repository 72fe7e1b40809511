#pragma once

#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <QProcess>

namespace kiln::test {

/// Keeps libgit2 and the git command from the user's settings, keys and proxies. Make it before either is used.
struct GitHome : TempFolder {
    GitHome()
    {
        qputenv("HOME", path().c_str());
        qputenv("GIT_CONFIG_NOSYSTEM", "1");
        for (const char* name : {"XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE",
                                 "GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "SSH_AUTH_SOCK", "http_proxy", "https_proxy",
                                 "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"})
            qunsetenv(name);
    }
};

inline Outcome tryGit(const std::filesystem::path& folder, const QStringList& arguments)
{
    return runProgramIn(folder, "git", QStringList{"-c", "core.quotePath=false"} + arguments);
}

/// The real git's output, without the last line end. It must succeed.
inline std::string runGit(const std::filesystem::path& folder, const QStringList& arguments)
{
    Outcome outcome = tryGit(folder, arguments);
    if (outcome.status != 0)
        qFatal("git %s: %s%s", qPrintable(arguments.join(' ')), outcome.output.c_str(), outcome.errors.c_str());
    if (outcome.output.ends_with('\n'))
        outcome.output.pop_back();
    return outcome.output;
}

inline void nameAuthor(const std::filesystem::path& folder)
{
    runGit(folder, {"config", "user.name", "Author"});
    runGit(folder, {"config", "user.email", "author@example.invalid"});
}

inline void initGit(const std::filesystem::path& folder)
{
    runGit(folder, {"init", "-b", "main"});
    nameAuthor(folder);
}

inline void commitAll(const std::filesystem::path& folder, const QString& message)
{
    runGit(folder, {"add", "-A"});
    runGit(folder, {"commit", "-m", message});
}

inline void cloneInto(const std::filesystem::path& folder, const std::filesystem::path& from)
{
    runGit(folder, {"clone", from.c_str(), "."});
    nameAuthor(folder);
}

/// A coin and a door. The coin's keys are on neighbouring lines, where a merge by lines sees one conflict.
inline std::string coinScene(int x = 0, int value = 5, std::string_view more = {})
{
    return concat("format = 1\n\n[objects.coin]\nname = \"Coin\"\nTransform.position = [", x,
                  ", 2, 1]\nproperties.value = ", value, "\n\n[objects.door]\nname = \"Door\"\n", more);
}

/// serve_git.py, on loopback, for the bare repository `team.git` in a folder. It wants "member" and "open sesame".
class GitServer {
public:
    /// With `pemFile`, which has a certificate and its key, it speaks HTTPS.
    explicit GitServer(const std::filesystem::path& folder, const std::filesystem::path& pemFile = {})
    {
        const std::filesystem::path script =
            canonical(dataPath("assets")).parent_path() / "tests/tools/git/serve_git.py";
        m_process.start("/usr/bin/python3", {script.c_str(), folder.c_str(), pemFile.c_str()});
        if (!m_process.waitForReadyRead())
            qFatal("%s", m_process.readAllStandardError().constData());
        m_url = concat(pemFile.empty() ? "http" : "https",
                       "://127.0.0.1:", m_process.readLine().trimmed().toStdString(), "/team.git");
    }

    ~GitServer()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    const std::string& url() const { return m_url; }

private:
    QProcess m_process;
    std::string m_url;
};

} // namespace kiln::test
