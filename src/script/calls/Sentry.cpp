#include "script/calls/Sentry.h"

#include "script/FunctionName.h"

#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

#include <unistd.h>

namespace kiln::script {
namespace {

constexpr std::array fatalSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
constexpr int patientSeconds = 3;

thread_local const Sentry::Blame* blamed = nullptr;
std::array<struct sigaction, NSIG> earlierActions;

struct Lookout {
    std::mutex mutex;
    const Sentry::Blame* watched = nullptr;
    std::atomic<std::uint64_t> progress = 0;
};

/// It allocates nothing, so a signal's handler may call it.
void accuse(const Sentry::Blame& blame, std::string_view before, std::string_view after)
{
    for (const std::string_view part : std::initializer_list<std::string_view>{
             blame.file, ": ", before, blame.name.module, ".", blame.name.function, after}) {
        if (write(STDERR_FILENO, part.data(), part.size()) < 0)
            return;
    }
}

/// Never destroyed, and nor is its thread.
Lookout& lookout()
{
    static Lookout& shared = *[] {
        auto* made = new Lookout;
        std::thread([made] {
            std::uint64_t seen = 0;
            for (int stillSeconds = 0;; std::this_thread::sleep_for(std::chrono::seconds(1))) {
                const std::scoped_lock lock(made->mutex);
                const std::uint64_t before = std::exchange(seen, made->progress);
                stillSeconds = made->watched && before == seen ? stillSeconds + 1 : 0;
                if (stillSeconds == patientSeconds)
                    accuse(*made->watched, "the game stands still, because ", " does not return\n");
            }
        }).detach();
        // Java calls exit() on a thread of its own.
        std::atexit([] {
            if (const Sentry::Blame* blame = blamed ? blamed : lookout().watched) {
                accuse(*blame, "the game was ended by a call of exit in ",
                       "; the actuator Game ends it in good order\n");
                _exit(1);
            }
        });
        return made;
    }();
    return shared;
}

void onFatalSignal(int number, siginfo_t* info, void* context)
{
    // Java and Mono turn faults in their own code into exceptions, so theirs are no crashes.
    const bool isNative =
        blamed && blamed->name.language != LanguageKind::Java && blamed->name.language != LanguageKind::CSharp;
    const struct sigaction& earlier = earlierActions[number];
    if (isNative)
        accuse(*blamed, "the game crashed in ", "\n");
    else if ((earlier.sa_flags & SA_SIGINFO) != 0)
        return earlier.sa_sigaction(number, info, context);
    std::signal(number, isNative ? SIG_DFL : earlier.sa_handler);
    sigset_t own;
    sigemptyset(&own);
    sigaddset(&own, number);
    pthread_sigmask(SIG_UNBLOCK, &own, nullptr);
    std::raise(number);
}

/// A stack that has run over has no room for a handler.
void giveThreadASpareStack()
{
    thread_local std::vector<char> spare;
    stack_t present{};
    if (!spare.empty() || (sigaltstack(nullptr, &present) == 0 && (present.ss_flags & SS_DISABLE) == 0))
        return;
    spare.resize(std::size_t{256} << 10);
    const stack_t stack{.ss_sp = spare.data(), .ss_flags = 0, .ss_size = spare.size()};
    sigaltstack(&stack, nullptr);
}

} // namespace

Sentry::Blame::Blame(const FunctionName& name, const std::string& file)
    : name(name)
    , file(file)
    , outer(std::exchange(blamed, this))
{
    if (name.language == LanguageKind::Cpp)
        giveThreadASpareStack();
}

Sentry::Blame::~Blame()
{
    blamed = outer;
}

Sentry::Watch::Watch(const FunctionName& name, const std::string& file) : Blame(name, file)
{
    const std::scoped_lock lock(lookout().mutex);
    lookout().watched = this;
}

Sentry::Watch::~Watch()
{
    const std::scoped_lock lock(lookout().mutex);
    lookout().watched = outer;
}

void Sentry::noteProgress()
{
    std::atomic<std::uint64_t>& progress = lookout().progress;
    progress.store(progress.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

void Sentry::catchCrashes()
{
    static std::once_flag once;
    std::call_once(once, [] {
        struct sigaction action{};
        action.sa_sigaction = onFatalSignal;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
        for (const int number : fatalSignals)
            sigaction(number, &action, &earlierActions[number]);
    });
}

} // namespace kiln::script
