#pragma once

#include "tools/git/Remote.h"
#include "tools/git/native/Handles.h"

// For tools/git only.

namespace kiln::git {

/// Offers a server the user's credentials, one after another, for one transfer. It writes none of them anywhere.
class Credentials {
public:
    /// Git's credential helper is run in `folder`.
    Credentials(std::filesystem::path folder, const TransferHooks& hooks);

    /// As git_credential_acquire_cb. A further call means that the last offer was refused.
    int next(git_credential** out, const std::string& url, const std::string& user, unsigned types);
    /// Tells the helper that the last password was good.
    void approve();
    /// Why next() gave up, if it did.
    const std::string& failure() const { return m_failure; }

private:
    bool offerKey(git_credential** out, const std::string& user);
    bool offerPassword(git_credential** out, const std::string& url, const std::string& user, bool isHttp);
    std::optional<Login> ask(const LoginRequest& request) const;
    /// Runs `git credential ACTION`, and returns what it printed if it went well.
    std::string runHelper(const char* action, const std::string& url, const Login& login) const;

    std::filesystem::path m_folder;
    const TransferHooks* m_hooks;
    bool m_triedAgent = false;
    std::size_t m_keyOffers = 0;
    int m_passwordPrompts = 0;
    std::string m_helperUrl;        ///< What the helper was last asked for.
    std::optional<Login> m_offered; ///< For that address.
    std::string m_failure;
};

} // namespace kiln::git
