#include "core/files/FileLock.h"

#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace kiln {

FileLock::FileLock(const std::filesystem::path& file, const std::atomic<bool>& cancelled)
    : m_file(::open(file.c_str(), O_RDONLY | O_CLOEXEC))
{
    while (m_file >= 0 && ::flock(m_file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !cancelled)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

FileLock::~FileLock()
{
    if (m_file >= 0)
        ::close(m_file);
}

} // namespace kiln
