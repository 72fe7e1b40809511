#include "tools/git/Remote.h"

#include "core/base/Text.h"
#include "tools/git/Branches.h"
#include "tools/git/native/Credentials.h"

#include <QByteArray>
#include <QUrl>

namespace kiln::git {
namespace {

std::string whyUntrusted(const git_cert& certificate, const std::string& host)
{
    if (certificate.cert_type != GIT_CERT_HOSTKEY_LIBSSH2)
        return concat("the certificate of ", host, " is not one that this system trusts, so nothing was sent");
    const auto& key = reinterpret_cast<const git_cert_hostkey&>(certificate);
    const QByteArray hash(reinterpret_cast<const char*>(key.hash_sha256), sizeof key.hash_sha256);
    return concat("the key of ", host, " (SHA256:", hash.toBase64(QByteArray::OmitTrailingEquals).toStdString(),
                  ") is not the one in ~/.ssh/known_hosts, or there is none, so nothing was sent; connect once with "
                  "ssh to check it");
}

/// One exchange with a remote: what libgit2's callbacks need, and what they have learned.
class Exchange {
public:
    Exchange(const Repository& repository, const TransferHooks& hooks)
        : m_hooks(&hooks)
        , m_credentials(repository.root(), hooks)
    {}

    git_remote_callbacks callbacks();
    /// Throws unless the exchange went well.
    void finish(int code);

private:
    static Exchange& of(void* payload) { return *static_cast<Exchange*>(payload); }
    int goOn() const { return m_hooks->stop.stop_requested() ? GIT_EUSER : 0; }
    int report(std::size_t done, std::size_t total) const;

    const TransferHooks* m_hooks;
    Credentials m_credentials;
    std::string m_untrusted;
    std::string m_rejection;
    std::string m_serverSaid;
};

git_remote_callbacks Exchange::callbacks()
{
    git_remote_callbacks all = GIT_REMOTE_CALLBACKS_INIT;
    all.payload = this;
    all.credentials = [](git_credential** out, const char* url, const char* user, unsigned types, void* self) {
        return of(self).m_credentials.next(out, url, user ? user : "", types);
    };
    // libgit2 has checked the certificate against the system's, or the host key against known_hosts. This only words
    // its verdict.
    all.certificate_check = [](git_cert* certificate, int isValid, const char* host, void* self) {
        if (isValid != 0)
            return of(self).goOn();
        of(self).m_untrusted = whyUntrusted(*certificate, host);
        return static_cast<int>(GIT_ECERTIFICATE);
    };
    all.sideband_progress = [](const char* text, int size, void* self) {
        constexpr std::size_t mostKept = 2000;
        if (std::string& said = of(self).m_serverSaid; said.size() < mostKept)
            said.append(text, std::min<std::size_t>(size, mostKept));
        return of(self).goOn();
    };
    all.transfer_progress = [](const git_indexer_progress* figures, void* self) {
        return of(self).report(figures->received_objects, figures->total_objects);
    };
    all.pack_progress = [](int, std::uint32_t, std::uint32_t, void* self) { return of(self).goOn(); };
    all.push_negotiation = [](const git_push_update**, std::size_t, void* self) { return of(self).goOn(); };
    all.push_transfer_progress = [](unsigned done, unsigned total, std::size_t, void* self) {
        return of(self).report(done, total);
    };
    all.push_update_reference = [](const char*, const char* rejection, void* self) {
        if (rejection)
            of(self).m_rejection = rejection;
        return 0;
    };
    return all;
}

int Exchange::report(std::size_t done, std::size_t total) const
{
    if (m_hooks->progress)
        m_hooks->progress(done, total);
    return goOn();
}

void Exchange::finish(int code)
{
    if (code == 0 || code == GIT_ENONFASTFORWARD)
        m_credentials.approve();
    if (code < 0 && m_hooks->stop.stop_requested())
        refuse("it was cancelled");
    for (const std::string& reason : {m_untrusted, m_credentials.failure()}) {
        if (code < 0 && !reason.empty())
            refuse(reason);
    }
    if (code == GIT_ENONFASTFORWARD)
        refuse("the remote has commits that you lack; pull first, and then push again");
    check(code);
    if (!m_rejection.empty())
        refuse(std::string(trim(concat("the remote refused the push: ", m_rejection, '\n', m_serverSaid))));
}

Owned<git_remote> openRemote(const Repository& repository, const std::string& branch)
{
    const std::string name = remoteOf(repository, branch).name;
    if (name.empty())
        refuse("the repository has no remote yet");
    return make(git_remote_lookup, raw(repository), name.c_str());
}

Head headOnBranch(const Repository& repository)
{
    Head now = take(head(repository));
    if (now.branch.empty())
        refuse("you are on no branch; switch to one, or make one, first");
    return now;
}

/// So that the git command pulls and pushes in the same way.
void followRemote(const Repository& repository, const std::string& branch)
{
    const std::string section = concat("branch.", branch);
    if (!repository.setting(section + ".merge").empty())
        return;
    check(repository.setSetting(section + ".remote", remoteOf(repository, branch).name));
    check(repository.setSetting(section + ".merge", Branch{branch}.reference()));
}

} // namespace

Remote remoteOf(const Repository& repository, const std::string& branch)
{
    StringList names{repository.setting(concat("branch.", branch, ".remote")), "origin"};
    if (git_strarray all{}; git_remote_list(&all, raw(repository)) == 0) {
        names.insert(names.end(), all.strings, all.strings + all.count);
        git_strarray_dispose(&all);
    }
    for (const std::string& name : names) {
        if (std::string url = repository.setting(concat("remote.", name, ".url")); !url.empty())
            return {name, std::move(url)};
    }
    return {};
}

Result<> setRemoteUrl(const Repository& repository, const std::string& url)
{
    return guarded([&] {
        if (url.empty() || url.starts_with('-') || url.find_first_of("\r\n") != std::string::npos)
            refuse("a remote needs an address or a folder");
        if (!QUrl(QString::fromStdString(url)).password().isEmpty())
            refuse("leave the password out of the address, where it would be stored as plain text");
        if (const std::string name = remoteOf(repository, take(head(repository)).branch).name; !name.empty())
            check(git_remote_set_url(raw(repository), name.c_str(), url.c_str()));
        else
            make(git_remote_create, raw(repository), "origin", url.c_str());
    });
}

Result<> fetch(const Repository& repository, const TransferHooks& hooks)
{
    return guarded([&] {
        const Owned<git_remote> remote = openRemote(repository, take(head(repository)).branch);
        Exchange exchange(repository, hooks);
        git_fetch_options options = GIT_FETCH_OPTIONS_INIT;
        options.callbacks = exchange.callbacks();
        options.proxy_opts.type = GIT_PROXY_AUTO;
        exchange.finish(git_remote_fetch(remote.get(), nullptr, &options, "fetch"));
    });
}

Result<MergeOutcome> mergeFetched(const Repository& repository)
{
    return guarded([&] {
        const Head now = headOnBranch(repository);
        if (now.upstream.empty())
            refuse(concat("the remote has no branch called '", now.branch,
                          "'; push it, or switch to one of the remote's"));
        followRemote(repository, now.branch);
        return take(merge(repository, now.upstream));
    });
}

Result<> push(const Repository& repository, const TransferHooks& hooks)
{
    return guarded([&] {
        const Head now = headOnBranch(repository);
        if (now.commit.empty())
            refuse("there is no commit to push yet");
        const Owned<git_remote> remote = openRemote(repository, now.branch);
        Exchange exchange(repository, hooks);
        git_push_options options = GIT_PUSH_OPTIONS_INIT;
        options.callbacks = exchange.callbacks();
        options.proxy_opts.type = GIT_PROXY_AUTO;
        const std::string reference = Branch{now.branch}.reference();
        StringArray wanted({concat(reference, ':', reference)});
        const git_strarray specs = wanted.get();
        exchange.finish(git_remote_push(remote.get(), &specs, &options));
        followRemote(repository, now.branch);
    });
}

} // namespace kiln::git
