#pragma once

#include "core/system/System.h"

#include <atomic>
#include <filesystem>

namespace kiln {

/// Makes threads and processes take turns with a file. It hinders no program that does not ask, and ends with its
/// process.
class FileLock {
public:
    /// Waits for its turn. It goes on without one once `cancelled` is set, or if the file cannot be locked.
    FileLock(const std::filesystem::path& file, const std::atomic<bool>& cancelled);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    os::Handle m_file;
};

} // namespace kiln
