#include "core/system/System.h"

#include "core/system/ApiWindows.h"

#include <atomic>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shlobj.h>

namespace kiln::os {
namespace {

namespace fs = std::filesystem;

constexpr int standardInput = 0;
constexpr int standardOutput = 1;
constexpr int standardError = 2;

HANDLE logFile = nullptr;
std::atomic<std::int64_t> roomInLog = 4 << 20;
LPTOP_LEVEL_EXCEPTION_FILTER filterBeforeLog = nullptr;

LONG WINAPI noteCrash(EXCEPTION_POINTERS* exception)
{
    writeAll(logFile, exception->ExceptionRecord->ExceptionCode == EXCEPTION_ILLEGAL_INSTRUCTION
                          ? "The game crashed on an instruction that this processor lacks.\n"
                          : "The game crashed.\n");
    return filterBeforeLog ? filterBeforeLog(exception) : EXCEPTION_CONTINUE_SEARCH;
}

fs::path fileOfModule(HMODULE module)
{
    std::wstring name(32768, L'\0'); // The longest path that Windows has.
    name.resize(GetModuleFileNameW(module, name.data(), name.size()));
    std::error_code fault;
    const fs::path plain = fs::canonical(name, fault);
    return fault ? fs::path(name) : plain;
}

fs::path userFolder(const wchar_t* variable, const KNOWNFOLDERID& known)
{
    if (const wchar_t* given = _wgetenv(variable); given && fs::path(given).is_absolute())
        return given;
    wchar_t* found = nullptr;
    std::error_code ignored;
    const fs::path folder = SUCCEEDED(SHGetKnownFolderPath(known, KF_FLAG_CREATE, nullptr, &found))
                                ? fs::path(found)
                                : fs::temp_directory_path(ignored);
    CoTaskMemFree(found);
    return folder;
}

/// Programs that are started later do not inherit the copy.
int copyOfStream(int number, int flags)
{
    HANDLE copy = nullptr;
    if (!DuplicateHandle(GetCurrentProcess(), reinterpret_cast<HANDLE>(_get_osfhandle(number)), GetCurrentProcess(),
                         &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
        return -1;
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(copy), flags | _O_BINARY | _O_NOINHERIT);
}

void leadNowhere(int number)
{
    const int nowhere = _open("NUL", _O_RDWR | _O_BINARY | _O_NOINHERIT);
    if (nowhere >= 0) {
        _dup2(nowhere, number);
        _close(nowhere);
    }
}

} // namespace

std::string description()
{
    // GetVersionEx() gives no version beyond those that the program's manifest names.
    OSVERSIONINFOW version{.dwOSVersionInfoSize = sizeof version};
    if (void* ask = findSymbol(GetModuleHandleW(L"ntdll.dll"), "RtlGetVersion"))
        reinterpret_cast<LONG(WINAPI*)(OSVERSIONINFOW*)>(ask)(&version);
    SYSTEM_INFO machine{};
    GetNativeSystemInfo(&machine);
    return "Windows " + std::to_string(version.dwMajorVersion) + '.' + std::to_string(version.dwMinorVersion) + '.'
           + std::to_string(version.dwBuildNumber)
           + (machine.wProcessorArchitecture == PROCESSOR_ARCHITECTURE_ARM64 ? " arm64" : " x86_64");
}

fs::path executablePath()
{
    return fileOfModule(nullptr);
}

fs::path fileOfCode(const void* address)
{
    HMODULE module = nullptr;
    return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                              static_cast<const wchar_t*>(address), &module)
               ? fileOfModule(module)
               : fs::path();
}

fs::path dataHome()
{
    return userFolder(L"XDG_DATA_HOME", FOLDERID_RoamingAppData);
}

fs::path cacheHome()
{
    return userFolder(L"XDG_CACHE_HOME", FOLDERID_LocalAppData);
}

fs::path configHome()
{
    return userFolder(L"XDG_CONFIG_HOME", FOLDERID_LocalAppData);
}

void setEnvironment(const std::string& name, const std::string& value)
{
    // The C library keeps a copy of its own, and takes an empty value as a removal.
    _wputenv_s(widen(name).c_str(), widen(value).c_str());
    SetEnvironmentVariableW(widen(name).c_str(), widen(value).c_str());
}

Error becomeProgram(const fs::path& program, char** arguments)
{
    // Windows cannot replace a process, so this one stands in for the other until it ends.
    ProcessStart start{{program.string()},
                       GetStdHandle(STD_INPUT_HANDLE),
                       GetStdHandle(STD_OUTPUT_HANDLE),
                       GetStdHandle(STD_ERROR_HANDLE)};
    for (char** each = arguments + 1; *each; ++each)
        start.words.emplace_back(*each);
    std::fflush(nullptr);
    const Result<OwnedHandle> child = startProcess(std::move(start));
    if (!child)
        return {{}, program.string() + ": cannot be started: " + child.error().message};

    // Ctrl+C reaches both, and is the child's to answer. Whatever else ends this process ends the child, but not
    // what the child has started.
    SetConsoleCtrlHandler(nullptr, TRUE);
    const OwnedHandle job = own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    if (SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        AssignProcessToJobObject(job.get(), child->get());

    DWORD status = 1;
    WaitForSingleObject(child->get(), INFINITE);
    GetExitCodeProcess(child->get(), &status);
    ExitProcess(status);
}

Result<void*> loadLibrary(const fs::path& file, Symbols /*symbols*/)
{
    // Windows has no shared symbols: a library names each that it needs, and those beside it are found first.
    std::error_code ignored;
    fs::path name = file.has_parent_path() ? fs::absolute(file, ignored) : file;
    DWORD mode = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode); // Or a missing one opens a message box.
    const HMODULE library =
        LoadLibraryExW(name.make_preferred().c_str(), nullptr, name.is_absolute() ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
    const DWORD fault = GetLastError();
    SetThreadErrorMode(mode, nullptr);
    return library ? Result<void*>(library) : Error{{}, file.string() + ": " + describeFault(fault)};
}

void* findSymbol(void* library, const char* name)
{
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}

void unloadLibrary(void* library)
{
    FreeLibrary(static_cast<HMODULE>(library));
}

void writeError(std::string_view text)
{
    writeAll(GetStdHandle(STD_ERROR_HANDLE), text);
    writeLog(text);
}

void writeLog(std::string_view text)
{
    if (logFile && roomInLog.fetch_sub(std::ssize(text)) > 0)
        writeAll(logFile, text);
}

bool startLog(const fs::path& file)
{
    logFile = own(CreateFileW(file.c_str(), GENERIC_WRITE, shareAll, nullptr, CREATE_ALWAYS, 0, nullptr)).release();
    if (const LPTOP_LEVEL_EXCEPTION_FILTER before = SetUnhandledExceptionFilter(noteCrash); before != noteCrash)
        filterBeforeLog = before;
    std::signal(SIGABRT, [](int) { writeAll(logFile, "The game stopped itself after a fault.\n"); });
    return logFile != nullptr;
}

bool isErrorATerminal()
{
    // A console is one only once it understands a terminal's escape sequences.
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

QuietErrors::QuietErrors() : m_saved(copyOfStream(standardError, _O_WRONLY))
{
    if (m_saved >= 0)
        leadNowhere(standardError);
}

QuietErrors::~QuietErrors()
{
    if (m_saved >= 0) {
        _dup2(m_saved, standardError);
        _close(m_saved);
    }
}

Stream openToRead(const fs::path& file)
{
    return Stream(_wfopen(file.c_str(), L"rb"));
}

StandardStreams takeStandardStreams()
{
    StandardStreams taken{Stream(_fdopen(copyOfStream(standardInput, _O_RDONLY), "rb")),
                          Stream(_fdopen(copyOfStream(standardOutput, _O_WRONLY), "wb"))};
    leadNowhere(standardInput);
    _dup2(standardError, standardOutput);
    return taken;
}

void surviveFileSizeLimit() {}

void keepFreedMemory() {}

std::uint64_t residentBytes()
{
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize;
}

} // namespace kiln::os
