#include "core/files/FileIo.h"

#include "core/base/Text.h"
#include "core/scene/ObjectId.h"
#include "core/system/System.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Writes everything and closes the file. Returns 0 or an errno.
int writeAndClose(int descriptor, std::string_view bytes, bool sync)
{
    if (descriptor < 0)
        return errno;
    int fault = 0;
    while (!bytes.empty() && fault == 0) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR)
            fault = errno;
    }
    if (fault == 0 && sync && ::fsync(descriptor) != 0)
        fault = errno;
    if (::close(descriptor) != 0 && fault == 0)
        fault = errno;
    return fault;
}

int replace(const fs::path& file, std::string_view bytes)
{
    struct stat old{};
    const bool exists = ::stat(file.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return writeAndClose(::open(file.c_str(), O_WRONLY | O_CLOEXEC), bytes, false);
    // A rename would succeed over a file that the user has made read-only.
    if (exists && ::access(file.c_str(), W_OK) != 0)
        return errno;

    std::error_code ignored;
    const fs::path target = exists ? fs::canonical(file, ignored) : fs::absolute(file, ignored);
    const fs::path temporary = target.parent_path() / concat(".kiln-", generateObjectId(), ".tmp");
    const int descriptor = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0 && exists)
        ::fchmod(descriptor, old.st_mode & 07777); // Some file systems have no permissions to keep.
    int fault = writeAndClose(descriptor, bytes, true);
    if (fault == 0 && ::rename(temporary.c_str(), target.c_str()) != 0)
        fault = errno;
    if (fault != 0)
        ::unlink(temporary.c_str());
    return fault;
}

} // namespace

Result<> writeAtomically(const fs::path& file, std::string_view bytes)
{
    // Passing the limit on file size must fail the write, not end the program with the user's work in it.
    os::surviveFileSizeLimit();
    if (const int fault = replace(file, bytes); fault != 0)
        return Error{{file.string()}, "cannot be written: " + std::generic_category().message(fault)};
    return {};
}

} // namespace kiln
