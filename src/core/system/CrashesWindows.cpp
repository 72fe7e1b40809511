#include "core/system/Crashes.h"

#include <csignal>

#include <windows.h>

namespace kiln::os {
namespace {

CrashWitness crashWitness = nullptr;
LPTOP_LEVEL_EXCEPTION_FILTER earlierFilter = nullptr;
void (*earlierOnAbort)(int) = SIG_DFL;

LONG WINAPI onUnhandledException(EXCEPTION_POINTERS* exception)
{
    if (crashWitness())
        return EXCEPTION_EXECUTE_HANDLER;
    return earlierFilter ? earlierFilter(exception) : EXCEPTION_CONTINUE_SEARCH;
}

/// abort() ends the program once this returns.
void onAbort(int number)
{
    if (!crashWitness() && earlierOnAbort != SIG_DFL && earlierOnAbort != SIG_IGN)
        earlierOnAbort(number);
}

} // namespace

void catchCrashes(CrashWitness witness)
{
    crashWitness = witness;
    earlierFilter = SetUnhandledExceptionFilter(onUnhandledException);
    earlierOnAbort = std::signal(SIGABRT, onAbort);
}

void giveThreadASpareStack()
{
    [[maybe_unused]] thread_local const BOOL hasOne = [] {
        ULONG bytes = 64 << 10;
        return SetThreadStackGuarantee(&bytes);
    }();
}

} // namespace kiln::os
