#include "core/base/Text.h"
#include "core/programs/ProgramDeadline.h"
#include "core/programs/Programs.h"
#include "core/system/ApiPosix.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace kiln {
namespace {

/// Returns an error number.
int spawnProgram(StringList words, int output, pid_t& child)
{
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    // So that its messages can be read, and names that are not ASCII too.
    std::string locale = "LC_ALL=C.UTF-8";
    std::vector<char*> environment{locale.data()};
    for (char* const* each = os::environment(); *each; ++each) {
        if (!std::string_view(*each).starts_with("LC_ALL="))
            environment.push_back(*each);
    }
    environment.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    const int fault = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

std::string readUntilClosed(int input, const ProgramDeadline& deadline)
{
    std::string text;
    std::array<char, 4096> buffer{};
    while (!deadline.hasPassed()) {
        if (pollfd waiting{input, POLLIN, 0}; poll(&waiting, 1, 100) <= 0)
            continue;
        const ssize_t count = read(input, buffer.data(), buffer.size());
        if (count == 0 || (count < 0 && errno != EINTR))
            break;
        if (count > 0 && text.size() < ProgramRun::mostKept)
            text.append(buffer.data(), count);
    }
    return text;
}

} // namespace

std::filesystem::path findProgram(const std::string& name)
{
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders ? folders : "", ':')) {
        if (auto program = std::filesystem::path(folder) / name;
            program.is_absolute() && access(program.c_str(), X_OK) == 0)
            return program;
    }
    return {};
}

Result<ProgramRun> runProgram(StringList words, std::chrono::seconds patience, const std::atomic<bool>* cancelled)
{
    std::array<int, 2> ends{};
    if (!os::openPipe(ends))
        return Error{{}, concat("could not be started: ", std::strerror(errno))};
    pid_t child = 0;
    const int fault = spawnProgram(std::move(words), ends[1], child);
    close(ends[1]);
    const ProgramDeadline deadline(patience, cancelled);
    std::string output = readUntilClosed(ends[0], deadline);
    close(ends[0]);
    if (fault != 0)
        return Error{{}, concat("could not be started: ", std::strerror(fault))};

    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (deadline.hasPassed()) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return deadline.error();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (WIFSIGNALED(status))
        return Error{{}, concat("crashed (", strsignal(WTERMSIG(status)), ')')};
    return ProgramRun{WEXITSTATUS(status), std::move(output)};
}

} // namespace kiln
