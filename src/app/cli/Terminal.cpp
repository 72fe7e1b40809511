#include "app/cli/Terminal.h"

#include "app/cli/Commands.h"
#include "core/base/Diagnostics.h"
#include "core/system/System.h"
#include "game/draw/Stage.h"

#include <cstdio>

namespace kiln {

int fail(const Error& error)
{
    Diagnostics::print({Severity::Error, error.location, error.message});
    return exitBadInput;
}

void loadWithProgress(Stage& stage)
{
    if (!os::isErrorATerminal())
        return stage.loadAll();
    // The cursor goes back to the start of the line, so that a message is written over the progress.
    stage.loadAll([](const AssetCache::Loading& loading) {
        std::fprintf(stderr, "\033[K%3.0f%% %.60s\r", loading.done * 100.0, loading.path.c_str());
    });
    std::fputs("\033[K", stderr);
}

} // namespace kiln
