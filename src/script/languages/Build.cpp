#include "script/languages/Build.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/scene/ObjectId.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kiln::script {
namespace {

namespace fs = std::filesystem;

fs::path cacheFolder()
{
    const char* given = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    return (given && fs::path(given).is_absolute() ? fs::path(given) : fs::path(home ? home : "/tmp") / ".cache")
           / "kiln/modules";
}

/// Paths count too, since messages have them.
std::string fingerprintOf(const Toolchain::Paths& inputs, const Toolchain::Paths& wrappers)
{
    std::string all;
    for (const Toolchain::Paths* files : {&inputs, &wrappers}) {
        for (const fs::path& file : *files) {
            const Result<std::string> bytes = readBytes(file);
            all += concat(file.string(), '\0', bytes ? *bytes : "", '\0');
        }
    }
    return concat('m', std::hash<std::string>()(all));
}

/// Returns whether it succeeded. No shell is involved.
bool runProgram(StringList words, const fs::path& log)
{
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    // So that its messages can be read, and names that are not ASCII too.
    std::string locale = "LC_ALL=C.UTF-8";
    std::vector<char*> environment{locale.data()};
    for (char* const* each = environ; *each; ++each) {
        if (!std::string_view(*each).starts_with("LC_ALL="))
            environment.push_back(*each);
    }
    environment.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int fault = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    int status = 1;
    while (fault == 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

/// The compilers write "FILE:LINE:COLUMN: error: ", "FILE:LINE: error: " and "FILE(LINE,COLUMN): error CS0000: ".
void reportErrors(std::string_view output, const fs::path& first, const LanguageHost& host)
{
    bool saidAny = false;
    const std::string root = host.root.string();
    for (const std::string_view line : split(output, '\n')) {
        const std::size_t error = line.find(" error", std::min(root.size(), line.size()));
        const std::size_t message = line.find(": ", error);
        if (!line.starts_with(root) || message == std::string_view::npos)
            continue;
        const bool hasBrackets = line.substr(0, error).ends_with("):");
        const std::size_t end = hasBrackets ? line.rfind('(', error) : line.find(':', root.size());
        host.error(std::string(line.substr(0, end)), std::atoi(std::string(line.substr(end + 1, 12)).c_str()),
                   std::string(line.substr(message + 2)));
        saidAny = true;
    }
    if (!saidAny)
        host.error(first, 0, concat("it cannot be built: ", trim(output.substr(0, 2000))));
}

} // namespace

Toolchain::Path build(const Toolchain& toolchain, const Toolchain::Paths& inputs, const LanguageHost& host)
{
    fs::path folder = cacheFolder() / fingerprintOf(inputs, toolchain.wrappers());
    std::error_code fault;
    if (fs::is_directory(folder, fault))
        return folder;

    // Another game may be building the same, so it is made aside and moved into place.
    const fs::path aside = cacheFolder() / concat("new-", generateObjectId());
    const fs::path made = aside / folder.filename();
    fs::create_directories(made, fault);
    const Result<StringList> command =
        fault ? Error{{aside.string()}, fault.message()} : toolchain.command(inputs, made);
    const bool succeeded = command && runProgram(*command, aside / "log");
    if (succeeded)
        fs::rename(made, folder, fault);
    else if (const Result<std::string> output = readText(aside / "log"); command && output)
        reportErrors(*output, inputs.front(), host);
    else
        host.error(inputs.front(), 0, command ? command->front() + " could not be started" : command.error().text());
    fs::remove_all(aside, fault);
    return succeeded ? folder : fs::path();
}

} // namespace kiln::script
