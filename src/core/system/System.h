#pragma once

#include "core/base/Result.h"

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

// What Kiln asks of the operating system, beyond the standard library. Each function is in SystemPosix.cpp and in
// SystemWindows.cpp. Errors from here have no location.

namespace kiln::os {

enum class Platform { Linux, Windows, MacOS };

#if defined(_WIN32)
inline constexpr Platform platform = Platform::Windows;
#elif defined(__APPLE__)
inline constexpr Platform platform = Platform::MacOS;
#else
inline constexpr Platform platform = Platform::Linux;
#endif

inline constexpr const char* programEnding = platform == Platform::Windows ? ".exe" : "";
/// Of a library that is loaded on first use. CMake gives these ".so" on macOS too.
inline constexpr const char* moduleEnding = platform == Platform::Windows ? ".dll" : ".so";

/// How the system knows an open file or a process.
using Handle = std::conditional_t<platform == Platform::Windows, void*, int>;

/// The system's name and version and the kind of processor, for a log.
std::string description();

/// The running program's file, with no symbolic link in it.
std::filesystem::path executablePath();
/// The file of the program or library that holds a function.
std::filesystem::path fileOfCode(const void* address);

/// Where programs keep a user's files, and those that can be made again. XDG_DATA_HOME and XDG_CACHE_HOME count on
/// every system.
std::filesystem::path dataHome();
std::filesystem::path cacheHome();
/// Likewise for settings, with XDG_CONFIG_HOME.
std::filesystem::path configHome();

void setEnvironment(const std::string& name, const std::string& value);

/// Has another program take this one's place, with these arguments after the first. It returns only on failure.
Error becomeProgram(const std::filesystem::path& program, char** arguments);

/// Whether libraries that are loaded later can use a library's symbols.
enum class Symbols { Private, Shared };

/// A bare name is looked for where the system keeps libraries.
Result<void*> loadLibrary(const std::filesystem::path& file, Symbols symbols = Symbols::Private);
/// Null if there is none.
void* findSymbol(void* library, const char* name);
void unloadLibrary(void* library);

/// Writes to standard error, and to the log if there is one. It allocates nothing, so a signal's handler may call it.
void writeError(std::string_view text);
/// Writes to the log alone.
void writeLog(std::string_view text);
/// Begins the log in a new file, which takes a few megabytes at most. A crash is noted there.
bool startLog(const std::filesystem::path& file);
bool isErrorATerminal();

/// Discards what any thread writes to standard error, for as long as it lives.
class QuietErrors {
public:
    QuietErrors();
    ~QuietErrors();
    QuietErrors(const QuietErrors&) = delete;
    QuietErrors& operator=(const QuietErrors&) = delete;

private:
    int m_saved;
};

struct StreamCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};

using Stream = std::unique_ptr<std::FILE, StreamCloser>;

/// Null, with errno set, on failure.
Stream openToRead(const std::filesystem::path& file);

struct StandardStreams {
    Stream input;
    Stream output;
};

/// Leaves the rest of the process an empty standard input, and a standard output that leads to standard error.
StandardStreams takeStandardStreams();

/// Has a write that passes the user's limit on file size fail, instead of ending the program.
void surviveFileSizeLimit();

/// Has the whole process keep freed memory for reuse instead of returning it at once, where the C library can.
void keepFreedMemory();
/// How much of the machine's memory this process has.
std::uint64_t residentBytes();

} // namespace kiln::os
