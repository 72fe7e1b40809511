#include "core/blender/FileLock.h"

#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace kiln {

FileLock::FileLock(const std::filesystem::path& file, const std::atomic<bool>& cancelled)
    : m_descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC))
{
    while (m_descriptor >= 0 && ::flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !cancelled)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

FileLock::~FileLock()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

} // namespace kiln
