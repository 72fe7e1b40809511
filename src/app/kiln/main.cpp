// The `kiln` command. It links nothing heavy, and becomes the program that the command needs, so that a game loads
// no editor and a server no graphics.

#include "app/cli/Commands.h"
#include "core/base/Overloaded.h"
#include "core/files/Installation.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include <unistd.h>

int main(int argc, char** argv)
{
    using namespace kiln;

    const Command command = parseCommandLine(argc, argv);
    if (const auto* exit = std::get_if<ExitNow>(&command))
        return exit->status;
    if (const auto* edit = std::get_if<EditCommand>(&command);
        edit && !edit->path.empty() && access(edit->path.c_str(), R_OK) != 0) {
        std::fprintf(stderr, "%s: cannot be opened: %s\n", edit->path.c_str(), std::strerror(errno));
        return exitBadInput;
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
    std::string program = programPath(std::visit(programFor, command));
    argv[0] = program.data();
    execv(argv[0], argv);
    std::fprintf(stderr, "%s: cannot be started: %s\n", argv[0], std::strerror(errno));
    return exitBadInput;
}
