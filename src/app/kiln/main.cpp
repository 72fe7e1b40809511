// The `kiln` command. It links nothing heavy, and becomes the program that the command needs, so that a game loads
// no editor and a server no graphics.

#include "app/cli/Commands.h"
#include "core/base/Overloaded.h"
#include "core/files/Installation.h"
#include "core/system/System.h"

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace kiln;

    const Command command = parseCommandLine(argc, argv);
    if (const auto* exit = std::get_if<ExitNow>(&command))
        return exit->status;
    if (const auto* edit = std::get_if<EditCommand>(&command);
        edit && !edit->path.empty() && edit->invitation.empty()) {
        if (std::error_code fault; !exists(std::filesystem::status(edit->path, fault))) {
            std::fprintf(stderr, "%s: cannot be opened: %s\n", edit->path.c_str(), fault.message().c_str());
            return exitBadInput;
        }
    }

    const Overloaded programFor{
        [](const EditCommand&) { return "kiln-editor"; },
        [](const PlayOptions& play) {
            return play.headless && play.screenshotFile.empty() ? "kiln-server" : "kiln-player";
        },
        [](const BenchCommand& bench) { return bench.workload == "editor" ? "kiln-editor" : "kiln-bench"; },
        [](const BakeCommand&) { return "kiln-bake"; },
        [](const auto&) { return "kiln-tools"; },
    };
    os::writeError(os::becomeProgram(programPath(std::visit(programFor, command)), argv).message + '\n');
    return exitBadInput;
}
