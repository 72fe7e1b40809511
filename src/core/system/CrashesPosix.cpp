#include "core/system/Crashes.h"

#include <array>
#include <csignal>
#include <vector>

namespace kiln::os {
namespace {

CrashWitness crashWitness = nullptr;
std::array<struct sigaction, NSIG> earlierActions;

void onFatalSignal(int number, siginfo_t* info, void* context)
{
    const bool isKnown = crashWitness();
    const struct sigaction& earlier = earlierActions[number];
    if (!isKnown && (earlier.sa_flags & SA_SIGINFO) != 0)
        return earlier.sa_sigaction(number, info, context);
    std::signal(number, isKnown ? SIG_DFL : earlier.sa_handler);
    sigset_t own;
    sigemptyset(&own);
    sigaddset(&own, number);
    pthread_sigmask(SIG_UNBLOCK, &own, nullptr);
    std::raise(number);
}

} // namespace

void catchCrashes(CrashWitness witness)
{
    crashWitness = witness;
    struct sigaction action{};
    action.sa_sigaction = onFatalSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
        sigaction(number, &action, &earlierActions[number]);
}

void giveThreadASpareStack()
{
    thread_local std::vector<char> spare;
    stack_t present{};
    if (!spare.empty() || (sigaltstack(nullptr, &present) == 0 && (present.ss_flags & SS_DISABLE) == 0))
        return;
    spare.resize(std::size_t{256} << 10);
    stack_t stack{}; // The order of its members depends on the system.
    stack.ss_sp = spare.data();
    stack.ss_size = spare.size();
    sigaltstack(&stack, nullptr);
}

} // namespace kiln::os
