#include "import/WorkerProcess.h"

#include "core/base/Text.h"
#include "core/system/ApiPosix.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kiln {
namespace {

/// The worker's standard input is a socket, which carries both directions.
constexpr int workerSocket = STDIN_FILENO;

/// Workers start on loading threads, while the main one may be setting variables for Qt. That frees the table of the
/// environment under whoever reads it, so they get a copy from before there were threads.
const std::vector<std::string> environmentAtStart = [] {
    std::vector<std::string> variables;
    for (char* const* each = os::environment(); *each; ++each)
        variables.emplace_back(*each);
    return variables;
}();

/// Returns an errno value, or 0.
int spawn(pid_t& id, std::string program, std::uint64_t memoryLimit, int socket)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, workerSocket);
    // What the format libraries print is no message for the user.
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);

    // A group of its own keeps a terminal's Ctrl+C from looking like a crash.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::string flag(WorkerProcess::serveFlag);
    std::string limit = std::to_string(memoryLimit);
    const std::array<char*, 4> arguments{program.data(), flag.data(), limit.data(), nullptr};
    std::vector<std::string> variables = environmentAtStart;
    std::vector<char*> environment(variables.size() + 1);
    std::ranges::transform(variables, environment.begin(), [](std::string& each) { return each.data(); });
    const int fault = posix_spawn(&id, program.c_str(), &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

void lowerLimit(int resource, rlim_t value)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, value);
    setrlimit(resource, &limit);
}

void limitMemory([[maybe_unused]] rlim_t bytes)
{
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // They reserve terabytes.
    const rlim_t machine = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    lowerLimit(RLIMIT_DATA, bytes != 0 ? bytes : machine / 2);
#endif
}

/// Works however the parent ends and whatever the worker is doing. PR_SET_PDEATHSIG would not do: it fires when the
/// parent's thread ends.
void exitOnHangUp()
{
    pollfd line{workerSocket, POLLHUP, 0}; // Linux reports it unasked, but macOS does not.
    while (poll(&line, 1, -1) < 0 && errno == EINTR) {
    }
    _exit(0);
}

} // namespace

WorkerChannel::~WorkerChannel()
{
    close(m_line);
}

void WorkerChannel::sendAll(std::string_view bytes) const
{
    while (!bytes.empty()) {
        const ssize_t sent = ::send(m_line, bytes.data(), bytes.size(), os::sendWithoutSignal);
        if (sent >= 0)
            bytes.remove_prefix(sent);
        else if (errno != EINTR)
            return;
    }
}

WorkerChannel::Status WorkerChannel::read(std::chrono::milliseconds timeout)
{
    pollfd line{m_line, POLLIN, 0};
    if (poll(&line, 1, static_cast<int>(timeout.count())) <= 0)
        return Status::Silent;

    const std::span<char> room = vacancy();
    const ssize_t count = recv(m_line, room.data(), room.size(), 0);
    if (count <= 0)
        return count < 0 && errno == EINTR ? Status::Silent : Status::Closed;
    return noteReceived(count);
}

Result<std::unique_ptr<WorkerProcess>> WorkerProcess::start(const std::filesystem::path& program,
                                                            std::uint64_t memoryLimit)
{
    const auto failure = [&program](int fault) {
        return Error{{}, concat("cannot start ", program.string(), ": ", std::generic_category().message(fault))};
    };
    std::array<int, 2> ends{};
    if (!os::openSocketPair(ends))
        return failure(errno);

    pid_t id = 0;
    const int fault = spawn(id, program.string(), memoryLimit, ends[1]);
    close(ends[1]);
    if (fault != 0) {
        close(ends[0]);
        return failure(fault);
    }
    return std::make_unique<WorkerProcess>(id, ends[0]);
}

std::unique_ptr<WorkerChannel> WorkerProcess::joinParent(std::span<char* const> arguments)
{
    struct stat input{};
    if (arguments.size() != 3 || arguments[1] != serveFlag || fstat(workerSocket, &input) != 0
        || !S_ISSOCK(input.st_mode))
        return nullptr;

    std::thread(exitOnHangUp).detach();
    lowerLimit(RLIMIT_CORE, 0);
    limitMemory(parseInteger(arguments[2]).value_or(0));
    return std::make_unique<WorkerChannel>(workerSocket);
}

std::string WorkerProcess::stop()
{
    const pid_t id = std::exchange(m_process, 0);
    int status = 0;
    if (id != 0) {
        kill(id, SIGKILL); // A process that is already ending keeps its own status.
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        }
    }
    if (!WIFSIGNALED(status))
        return concat("ended with status ", WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGKILL)
        return "was killed, perhaps for lack of memory";
    return concat("crashed (", strsignal(WTERMSIG(status)), ")");
}

} // namespace kiln
