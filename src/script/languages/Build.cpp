#include "script/languages/Build.h"

#include "core/base/Text.h"
#include "core/files/CachedFolder.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/programs/Programs.h"
#include "core/project/ExportNote.h"

#include <charconv>

namespace kiln::script {
namespace {

/// The compilers write "FILE:LINE:COLUMN: error: ", "FILE:LINE: error: " and "FILE(LINE,COLUMN): error CS0000: ".
void reportErrors(std::string_view output, const Toolchain::Path& first, const LanguageHost& host)
{
    bool saidAny = false;
    const std::string root = host.root.string();
    for (std::string_view line : split(output, '\n')) {
        if (const std::size_t copy = line.find("/.sources" + root); copy != std::string_view::npos)
            line.remove_prefix(line.find('/', copy + 1));
        const std::size_t error = line.find(" error", std::min(root.size(), line.size()));
        const std::size_t message = line.find(": ", error);
        if (!line.starts_with(root) || message == std::string_view::npos)
            continue;
        const bool hasBrackets = line.substr(0, error).ends_with("):");
        const std::size_t end = hasBrackets ? line.rfind('(', error) : line.find(':', root.size());
        std::string text(line.substr(message + 2));
        // javac names it a few lines further down.
        if (const std::size_t symbol = output.find("symbol:", line.data() - output.data());
            text == "cannot find symbol" && symbol != std::string_view::npos)
            text = concat("cannot find the ", trim(output.substr(symbol + 7, output.find('\n', symbol) - symbol - 7)));
        int number = 0;
        std::from_chars(line.data() + end + 1, line.data() + line.size(), number);
        host.error(std::string(line.substr(0, end)), number, text);
        saidAny = true;
    }
    if (!saidAny)
        host.error(first.string(), 0, concat("it cannot be built: ", trim(output.substr(0, 2000))));
}

} // namespace

Toolchain::Path build(const Toolchain& toolchain, const Toolchain::Paths& inputs, const LanguageHost& host)
{
    if (runningExport()) {
        const Result<std::string> name = readText(inputs.front());
        return libraryPath("modules") / trim(name ? *name : "");
    }
    const CachedFolder cached("modules", CachedFolder::keyOf(inputs) + CachedFolder::keyOf(toolchain.wrappers()));
    std::optional<std::string> complaints;
    const Result<Toolchain::Path> made = cached.make([&](const Toolchain::Path& folder) -> Result<> {
        const Result<StringList> command = toolchain.command(inputs, folder);
        if (!command)
            return command.error();
        const Result<ProgramRun> run = runProgram(*command, std::chrono::minutes(5));
        if (!run)
            return Error{{}, concat(command->front(), ' ', run.error().message)};
        complaints = run->output;
        return run->status == 0 ? Result<>() : Error();
    });
    if (made)
        return *made;
    if (complaints && made.error().message.empty())
        reportErrors(*complaints, inputs.front(), host);
    else
        host.error(inputs.front().string(), 0, made.error().message);
    return {};
}

} // namespace kiln::script
