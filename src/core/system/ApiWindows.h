#pragma once

#include "core/base/Result.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <windows.h>

// What the files named *Windows.cpp share.

namespace kiln::os {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Null on failure, which some functions of Windows report with null and others with INVALID_HANDLE_VALUE.
inline OwnedHandle own(HANDLE handle)
{
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::wstring widen(std::string_view utf8);
std::string narrow(std::wstring_view utf16);
/// The system's words for what GetLastError() gave.
std::string describeFault(DWORD fault);

/// Whether all was written. It allocates nothing.
bool writeAll(HANDLE file, std::string_view bytes);
OwnedHandle openNullDevice();

struct ProcessStart {
    std::vector<std::string> words; ///< The program's path, with or without ".exe", and its arguments.
    /// The child inherits these and no others, so it cannot hold open a pipe that another thread has just made.
    HANDLE input = nullptr;
    HANDLE output = nullptr;
    HANDLE errors = nullptr;
    DWORD flags = 0;
    std::wstring environment; ///< As CreateProcessW() takes it. Empty for this process's own.
};

/// The error has only the system's words.
Result<OwnedHandle> startProcess(ProcessStart start);

/// "crashed (Access violation)", or empty for the status of a process that ended by itself.
std::string describeCrash(DWORD status);

} // namespace kiln::os
