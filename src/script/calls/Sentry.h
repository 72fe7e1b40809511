#pragma once

#include <string>

namespace kiln::script {

struct FunctionName;

/// Says on standard error which function a game was in when it crashes, or when a call does not return. The editor
/// shows that, and it needs nothing of the thread that is in trouble.
class Sentry {
public:
    /// Has a crash on this thread blamed on a function. Both arguments must outlive it.
    class Blame {
    public:
        Blame(const FunctionName& name, const std::string& file);
        ~Blame();
        Blame(const Blame&) = delete;
        Blame& operator=(const Blame&) = delete;

        const FunctionName& name;
        const std::string& file;

    protected:
        const Blame* outer; ///< A module may have a plugin's actuator act.
    };

    /// Also has it said if no call ends for some seconds.
    class Watch : Blame {
    public:
        Watch(const FunctionName& name, const std::string& file);
        ~Watch();
    };

    /// A call has ended.
    static void noteProgress();
    /// Before native code of a project is loaded. Other handlers of those signals still get them.
    static void catchCrashes();
};

} // namespace kiln::script
