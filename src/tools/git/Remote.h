#pragma once

#include "tools/git/Merging.h"

#include <functional>
#include <stop_token>

namespace kiln::git {

struct Remote {
    std::string name; ///< Empty if there is none.
    std::string url;
};

/// The one that a branch follows, or else "origin", or else the first.
Remote remoteOf(const Repository& repository, const std::string& branch);
/// Changes that of the current branch, or adds "origin". It refuses an address that holds a password.
Result<> setRemoteUrl(const Repository& repository, const std::string& url);

struct Login {
    std::string user;
    std::string secret;
};

struct LoginRequest {
    enum class Kind { Password, Passphrase };

    Kind kind = Kind::Password;
    std::string subject; ///< The server's address, or the key's file.
    std::string user;    ///< As far as it is known.
    bool wasRefused = false;
};

/// How a transfer reaches the user. The functions are called on its thread, and either may be missing.
struct TransferHooks {
    /// No answer ends the transfer.
    std::function<std::optional<Login>(const LoginRequest&)> ask;
    std::function<void(std::size_t done, std::size_t total)> progress;
    /// It is seen when data next arrives: libgit2 cannot be woken while it waits for a silent server.
    std::stop_token stop;
};

/// Brings the remote's commits into the repository, and changes no file of the project.
Result<> fetch(const Repository& repository, const TransferHooks& hooks);
/// The second half of a pull: merges what fetch() brought for the current branch.
Result<MergeOutcome> mergeFetched(const Repository& repository);
/// Sends the current branch to the remote's of the same name, never by force.
Result<> push(const Repository& repository, const TransferHooks& hooks);

} // namespace kiln::git
