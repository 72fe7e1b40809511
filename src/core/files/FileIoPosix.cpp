#include "core/files/FileIo.h"

#include "core/base/Text.h"
#include "core/scene/ObjectId.h"
#include "core/system/System.h"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Returns 0 or an errno.
int writeWhole(int descriptor, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

int writeToDevice(const fs::path& device, std::string_view bytes)
{
    const int descriptor = ::open(device.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    const int fault = writeWhole(descriptor, bytes);
    return ::close(descriptor) != 0 && fault == 0 ? errno : fault;
}

/// Whether this writer now has the lock of the file that `path` names. Only such a writer may rename or remove it.
bool takeCharge(int descriptor, const fs::path& path)
{
    struct stat opened{};
    struct stat named{};
    return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 && ::fstat(descriptor, &opened) == 0
           && ::lstat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

/// Makes the file that is to take the target's place. Its name follows from the target's, so that what a killed
/// program left is cleared away by the next save. While another writer has that name, it gets a random one.
int createTemporary(const fs::path& target, fs::path& temporary)
{
    const auto name = [&target](const auto& middle) { return target.parent_path() / concat(".kiln-", middle, ".tmp"); };
    const auto create = [&temporary] {
        return ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    };

    temporary = name(std::to_string(std::hash<std::string>()(target.filename().string())));
    if (const int left = ::open(temporary.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC); left >= 0) {
        if (takeCharge(left, temporary))
            ::unlink(temporary.c_str());
        ::close(left);
    }
    if (const int descriptor = create(); descriptor >= 0) {
        errno = 0;
        if (takeCharge(descriptor, temporary))
            return descriptor;
        if (errno == ENOLCK || errno == ENOTSUP || errno == ENOSYS) // With no locks here, nobody else can take it.
            return descriptor;
        ::close(descriptor);
    }
    temporary = name(generateObjectId());
    return create();
}

int replace(const fs::path& file, std::string_view bytes)
{
    struct stat old{};
    const bool exists = ::stat(file.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return writeToDevice(file, bytes);
    // A rename would succeed over a file that the user has made read-only.
    if (exists && ::access(file.c_str(), W_OK) != 0)
        return errno;

    std::error_code ignored;
    const fs::path target = exists ? fs::canonical(file, ignored) : fs::absolute(file, ignored);
    fs::path temporary;
    const int descriptor = createTemporary(target, temporary);
    if (descriptor < 0)
        return errno;
    if (exists)
        ::fchmod(descriptor, old.st_mode & 07777); // Some file systems have no permissions to keep.
    int fault = writeWhole(descriptor, bytes);
    if (fault == 0 && (::fsync(descriptor) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0))
        fault = errno;
    if (fault != 0)
        ::unlink(temporary.c_str());
    ::close(descriptor); // Last, since it gives up the lock. fsync() has told of any fault.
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
