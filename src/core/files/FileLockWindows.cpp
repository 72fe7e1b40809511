#include "core/files/FileLock.h"

#include "core/system/ApiWindows.h"

namespace kiln {

FileLock::FileLock(const std::filesystem::path& file, const std::atomic<bool>& cancelled)
    : m_file(CreateFileW(file.c_str(), GENERIC_READ, os::shareAll, nullptr, OPEN_EXISTING, 0, nullptr))
{
    // Nobody else can read what is locked, so the lock is on a byte far beyond the file's end.
    OVERLAPPED place{};
    place.OffsetHigh = 1 << 30;
    while (m_file != INVALID_HANDLE_VALUE
           && !LockFileEx(m_file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place)
           && GetLastError() == ERROR_LOCK_VIOLATION && !cancelled)
        Sleep(20);
}

FileLock::~FileLock()
{
    if (m_file != INVALID_HANDLE_VALUE)
        CloseHandle(m_file);
}

} // namespace kiln
