#include "import/WorkerProcess.h"

#include "core/base/Text.h"
#include "core/scene/ObjectId.h"
#include "core/system/ApiWindows.h"

#include <algorithm>
#include <thread>
#include <utility>

// The worker's standard input is a named pipe, which carries both directions. Both ends are opened for overlapped
// use, since only then can a read time out.

namespace kiln {
namespace {

constexpr DWORD pipeBytes = 1 << 20;

/// One read or write.
class Transfer {
public:
    explicit Transfer(HANDLE pipe) : m_pipe(pipe) { m_state.hEvent = m_event.get(); }

    OVERLAPPED* state() { return &m_state; }

    /// Takes what ReadFile() or WriteFile() gave. The bytes moved, which are 0 after a timeout, or none if the other
    /// end has gone.
    std::optional<DWORD> finish(BOOL isDone, DWORD milliseconds)
    {
        if (!isDone && GetLastError() != ERROR_IO_PENDING)
            return std::nullopt;
        if (!isDone && WaitForSingleObject(m_event.get(), milliseconds) != WAIT_OBJECT_0)
            CancelIoEx(m_pipe, &m_state);
        DWORD count = 0;
        if (GetOverlappedResult(m_pipe, &m_state, &count, TRUE) || GetLastError() == ERROR_OPERATION_ABORTED)
            return count;
        return std::nullopt;
    }

private:
    HANDLE m_pipe;
    os::OwnedHandle m_event = os::own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED m_state{};
};

void limitMemory(std::uint64_t bytes)
{
    MEMORYSTATUSEX machine{.dwLength = sizeof machine};
    GlobalMemoryStatusEx(&machine);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = bytes != 0 ? bytes : machine.ullTotalPhys / 2;
    // A job lasts for as long as it has a process.
    const os::OwnedHandle job = os::own(CreateJobObjectW(nullptr, nullptr));
    if (SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        AssignProcessToJobObject(job.get(), GetCurrentProcess());
}

/// Works however the parent ends and whatever the worker is doing.
void exitOnHangUp(HANDLE pipe)
{
    while (PeekNamedPipe(pipe, nullptr, 0, nullptr, nullptr, nullptr))
        Sleep(200);
    TerminateProcess(GetCurrentProcess(), 0);
}

} // namespace

WorkerChannel::~WorkerChannel()
{
    CloseHandle(m_line);
}

void WorkerChannel::sendAll(std::string_view bytes) const
{
    while (!bytes.empty()) {
        Transfer transfer(m_line);
        const DWORD size = std::min<std::size_t>(bytes.size(), pipeBytes);
        const std::optional<DWORD> sent =
            transfer.finish(WriteFile(m_line, bytes.data(), size, nullptr, transfer.state()), INFINITE);
        if (!sent)
            return;
        bytes.remove_prefix(*sent);
    }
}

WorkerChannel::Status WorkerChannel::read(std::chrono::milliseconds timeout)
{
    const std::span<char> room = vacancy();
    Transfer transfer(m_line);
    const DWORD size = std::min<std::size_t>(room.size(), pipeBytes);
    const std::optional<DWORD> count =
        transfer.finish(ReadFile(m_line, room.data(), size, nullptr, transfer.state()), timeout.count());
    if (!count)
        return Status::Closed;
    return *count == 0 ? Status::Silent : noteReceived(*count);
}

Result<std::unique_ptr<WorkerProcess>> WorkerProcess::start(const std::filesystem::path& program,
                                                            std::uint64_t memoryLimit)
{
    const auto failure = [&program](const std::string& cause) {
        return Error{{}, concat("cannot start ", program.string(), ": ", cause)};
    };
    // It takes one client, so the opening below fails if another program has got in first.
    const std::wstring name = os::widen(concat(R"(\\.\pipe\kiln-import-)", generateObjectId()));
    os::OwnedHandle ours = os::own(
        CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, pipeBytes, pipeBytes, 0, nullptr));
    if (!ours)
        return failure(os::describeFault(GetLastError()));
    const os::OwnedHandle theirs = os::own(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                                       OPEN_EXISTING, FILE_FLAG_OVERLAPPED, nullptr));
    if (!theirs)
        return failure(os::describeFault(GetLastError()));

    // What the format libraries print is no message for the user. With no console, it gets no Ctrl+C either.
    const os::OwnedHandle nowhere = os::openNullDevice();
    Result<os::OwnedHandle> process =
        os::startProcess({{program.string(), std::string(serveFlag), std::to_string(memoryLimit)},
                          theirs.get(),
                          nowhere.get(),
                          nowhere.get(),
                          DETACHED_PROCESS});
    if (!process)
        return failure(process.error().message);
    return std::make_unique<WorkerProcess>(process->release(), ours.release());
}

std::unique_ptr<WorkerChannel> WorkerProcess::joinParent(std::span<char* const> arguments)
{
    HANDLE pipe = GetStdHandle(STD_INPUT_HANDLE);
    if (arguments.size() != 3 || arguments[1] != serveFlag || GetFileType(pipe) != FILE_TYPE_PIPE)
        return nullptr;

    std::thread(exitOnHangUp, pipe).detach();
    // A crash must end it at once, with no message box.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    limitMemory(parseInteger(arguments[2]).value_or(0));
    return std::make_unique<WorkerChannel>(pipe);
}

std::string WorkerProcess::stop()
{
    DWORD status = 0;
    if (const os::OwnedHandle process = os::own(std::exchange(m_process, nullptr))) {
        TerminateProcess(process.get(), 1); // A process that is already ending keeps its own status.
        WaitForSingleObject(process.get(), INFINITE);
        GetExitCodeProcess(process.get(), &status);
    }
    const std::string crash = os::describeCrash(status);
    return crash.empty() ? concat("ended with status ", status) : crash;
}

} // namespace kiln
