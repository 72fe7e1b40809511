#include "app/cli/Terminal.h"

#include "app/cli/Commands.h"
#include "core/base/Diagnostics.h"
#include "core/system/System.h"
#include "game/draw/Stage.h"

#include <cstdio>
#include <cstdlib>
#include <exception>

namespace kiln {

int fail(const Error& error)
{
    Diagnostics::print({Severity::Error, error.location, error.message});
    return exitBadInput;
}

void failWhenOutOfMemory()
{
    static const std::terminate_handler before = std::set_terminate([] {
        try {
            if (const std::exception_ptr thrown = std::current_exception())
                std::rethrow_exception(thrown);
        } catch (const std::bad_alloc&) {
            std::fputs("there is not enough memory to go on\n", stderr);
            std::_Exit(exitBadInput);
        } catch (...) {
            before();
        }
        before();
    });
}

void showProgress(const std::string& step, double share)
{
    if (!os::isErrorATerminal())
        return;
    if (share < 0)
        std::fprintf(stderr, "\033[K%.70s\r", step.c_str());
    else
        std::fprintf(stderr, "\033[K%3.0f%% %.70s\r", share * 100, step.c_str());
}

void clearProgress()
{
    showProgress({});
}

void loadWithProgress(Stage& stage)
{
    if (!os::isErrorATerminal())
        return stage.loadAll();
    stage.loadAll([](const AssetCache::Loading& loading) { showProgress(loading.path, loading.done); });
    clearProgress();
}

} // namespace kiln
