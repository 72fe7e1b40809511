#include "core/base/Text.h"
#include "core/project/Programs.h"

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

struct Deadline {
    std::chrono::steady_clock::time_point time;
    const std::atomic<bool>* cancelled;

    bool isCancelled() const { return cancelled && *cancelled; }
    bool hasPassed() const { return isCancelled() || std::chrono::steady_clock::now() > time; }
};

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
    for (char* const* each = environ; *each; ++each) {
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

std::string readUntilClosed(int input, Deadline deadline)
{
    constexpr std::size_t mostKept = 1 << 20;
    std::string text;
    std::array<char, 4096> buffer{};
    while (!deadline.hasPassed()) {
        if (pollfd waiting{input, POLLIN, 0}; poll(&waiting, 1, 100) <= 0)
            continue;
        const ssize_t count = read(input, buffer.data(), buffer.size());
        if (count == 0 || (count < 0 && errno != EINTR))
            break;
        if (count > 0 && text.size() < mostKept)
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
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return Error{{}, concat("could not be started: ", std::strerror(errno))};
    pid_t child = 0;
    const int fault = spawnProgram(std::move(words), ends[1], child);
    close(ends[1]);
    const Deadline deadline{std::chrono::steady_clock::now() + patience, cancelled};
    std::string output = readUntilClosed(ends[0], deadline);
    close(ends[0]);
    if (fault != 0)
        return Error{{}, concat("could not be started: ", std::strerror(fault))};

    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (deadline.hasPassed()) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            if (deadline.isCancelled())
                return Error{{}, "was cancelled"};
            return Error{{}, concat("did not end within ", patience.count(), " seconds")};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (WIFSIGNALED(status))
        return Error{{}, concat("crashed (", strsignal(WTERMSIG(status)), ')')};
    return ProgramRun{WEXITSTATUS(status), std::move(output)};
}

} // namespace kiln
