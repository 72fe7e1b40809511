#include "core/system/System.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/utsname.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <mach/mach.h>
#else
#include <malloc.h>
#include <sys/auxv.h>
#endif

namespace kiln::os {
namespace {

namespace fs = std::filesystem;

int logDescriptor = -1;
std::atomic<std::int64_t> roomInLog = 4 << 20;

void writeAll(int descriptor, std::string_view text)
{
    while (descriptor >= 0 && !text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EINTR)
            return;
        text.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

void noteCrash(int number)
{
    writeAll(logDescriptor, number == SIGABRT  ? "The game stopped itself after a fault.\n"
                            : number == SIGILL ? "The game crashed on an instruction that this processor lacks.\n"
                                               : "The game crashed.\n");
    std::signal(number, SIG_DFL);
    std::raise(number);
}

fs::path userFolder(const char* variable, const char* onLinux, const char* onMac, const char* homeless = "/tmp")
{
    if (const char* given = std::getenv(variable); given && *given == '/')
        return given;
    const char* home = std::getenv("HOME");
    return fs::path(home ? home : homeless) / (platform == Platform::MacOS ? onMac : onLinux);
}

void leadNowhere(int descriptor)
{
    const int nowhere = ::open("/dev/null", O_RDWR | O_CLOEXEC);
    if (nowhere >= 0) {
        dup2(nowhere, descriptor);
        close(nowhere);
    }
}

} // namespace

std::string description()
{
    utsname names{};
    uname(&names);
    return std::string(names.sysname) + ' ' + names.release + ' ' + names.machine;
}

fs::path executablePath()
{
    std::error_code fault;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.data(), fault);
#else
    const fs::path path = fs::read_symlink("/proc/self/exe", fault);
    // A bare chroot has no /proc.
    return fault ? fs::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), fault) : path;
#endif
}

fs::path fileOfCode(const void* address)
{
    Dl_info library{};
    std::error_code ignored;
    return dladdr(address, &library) != 0 ? fs::weakly_canonical(library.dli_fname, ignored) : fs::path();
}

fs::path dataHome()
{
    return userFolder("XDG_DATA_HOME", ".local/share", "Library/Application Support");
}

fs::path cacheHome()
{
    return userFolder("XDG_CACHE_HOME", ".cache", "Library/Caches");
}

fs::path configHome()
{
    // Settings name programs to run, so they are never read from where anyone can write.
    return userFolder("XDG_CONFIG_HOME", ".config", "Library/Preferences", "/");
}

void setEnvironment(const std::string& name, const std::string& value)
{
    setenv(name.c_str(), value.c_str(), 1);
}

Error becomeProgram(const fs::path& program, char** arguments)
{
    std::string name = program.string();
    char* const own = std::exchange(arguments[0], name.data());
    execv(name.c_str(), arguments);
    arguments[0] = own;
    return {{}, name + ": cannot be started: " + std::strerror(errno)};
}

Result<void*> loadLibrary(const fs::path& file, Symbols symbols)
{
    void* library = dlopen(file.c_str(), RTLD_NOW | (symbols == Symbols::Shared ? RTLD_GLOBAL : RTLD_LOCAL));
    return library ? Result<void*>(library) : Error{{}, dlerror()};
}

void* findSymbol(void* library, const char* name)
{
    return dlsym(library, name);
}

void unloadLibrary(void* library)
{
    dlclose(library);
}

void writeError(std::string_view text)
{
    writeAll(STDERR_FILENO, text);
    writeLog(text);
}

void writeLog(std::string_view text)
{
    if (logDescriptor >= 0 && roomInLog.fetch_sub(std::ssize(text)) > 0)
        writeAll(logDescriptor, text);
}

bool startLog(const fs::path& file)
{
    logDescriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
        std::signal(number, noteCrash);
    return logDescriptor >= 0;
}

bool isErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

QuietErrors::QuietErrors() : m_saved(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0))
{
    if (m_saved >= 0)
        leadNowhere(STDERR_FILENO);
}

QuietErrors::~QuietErrors()
{
    if (m_saved >= 0) {
        dup2(m_saved, STDERR_FILENO);
        close(m_saved);
    }
}

Stream openToRead(const fs::path& file)
{
    return Stream(std::fopen(file.c_str(), "rb"));
}

StandardStreams takeStandardStreams()
{
    StandardStreams taken{Stream(fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3), "r")),
                          Stream(fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "w"))};
    leadNowhere(STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return taken;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
    // Setting one threshold stops glibc from adapting the other. Images and meshes above this still go straight back.
    mallopt(M_MMAP_THRESHOLD, 4 * megabyte);
#endif
}

std::uint64_t residentBytes()
{
#ifdef __APPLE__
    mach_task_basic_info task{};
    mach_msg_type_number_t size = MACH_TASK_BASIC_INFO_COUNT;
    task_info(mach_task_self(), MACH_TASK_BASIC_INFO, reinterpret_cast<task_info_t>(&task), &size);
    return task.resident_size;
#else
    std::uint64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * sysconf(_SC_PAGESIZE);
#endif
}

} // namespace kiln::os
