#pragma once

#include "core/base/Result.h"

#include <functional>
#include <mutex>
#include <unordered_set>
#include <vector>

namespace kiln {

enum class Severity {
    Note,    ///< Output that is no fault, such as a HUD's console.log.
    Warning, ///< Something is missing or ignored, and a placeholder stands in.
    Error,
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Location location;
    std::string message;

    /// "FILE:LINE: message", with "warning: " before a warning's message.
    std::string text() const;
};

/// Collects what went wrong while work goes on, and says each fault once. Any thread may report.
class Diagnostics {
public:
    /// Called for each new diagnostic, on the thread that reported it.
    using Listener = std::function<void(const Diagnostic&)>;

    /// `onWithdrawn` hears of each diagnostic that is withdrawn.
    explicit Diagnostics(Listener listener = {}, Listener onWithdrawn = {})
        : m_listener(std::move(listener))
        , m_onWithdrawn(std::move(onWithdrawn))
    {}

    /// A listener that writes to standard error.
    static void print(const Diagnostic& diagnostic);

    void report(const Diagnostic& diagnostic);
    void error(const Error& fault) { report({Severity::Error, fault.location, fault.message}); }
    void warning(const Error& fault) { report({Severity::Warning, fault.location, fault.message}); }

    /// The warnings and errors so far, oldest first. Notes reach the listener only, every time.
    std::vector<Diagnostic> all() const;
    bool hasErrors() const;

    /// Forgets everything, so that a fault that comes back is said again.
    void clear();
    /// Takes back what was said of a file that is about to be read again: the faults in it, and those of others that
    /// could not use it. Any that are still there will be said anew.
    void withdraw(const std::string& file);
    /// `isOutdated` must not use these diagnostics.
    void withdrawIf(const std::function<bool(const Diagnostic&)>& isOutdated);

private:
    Listener m_listener;
    Listener m_onWithdrawn;
    mutable std::mutex m_mutex;
    std::vector<Diagnostic> m_all;
    std::unordered_set<std::string> m_said;
};

} // namespace kiln
