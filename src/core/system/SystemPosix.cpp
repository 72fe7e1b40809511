#include "core/system/System.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/utsname.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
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

fs::path userFolder(const char* variable, const char* onLinux, const char* onMac)
{
    if (const char* given = std::getenv(variable); given && *given == '/')
        return given;
    const char* home = std::getenv("HOME");
    return fs::path(home ? home : "/tmp") / (platform == Platform::MacOS ? onMac : onLinux);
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

} // namespace kiln::os
