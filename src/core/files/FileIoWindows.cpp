#include "core/files/FileIo.h"

#include "core/base/Text.h"
#include "core/scene/ObjectId.h"
#include "core/system/ApiWindows.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Where an open file really is, with its symbolic links followed, which MinGW's std::filesystem does not do.
fs::path finalPathOf(HANDLE file, const fs::path& otherwise)
{
    std::wstring name(32768, L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), name.size(), 0));
    return name.empty() ? otherwise : fs::path(name);
}

/// Virus scanners and indexers hold a file for a moment after each change, and it cannot be replaced meanwhile.
DWORD moveOver(const fs::path& from, const fs::path& to)
{
    for (int tries = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         ++tries) {
        const DWORD fault = GetLastError();
        if (tries == 25 || (fault != ERROR_ACCESS_DENIED && fault != ERROR_SHARING_VIOLATION))
            return fault;
        Sleep(20);
    }
    return 0;
}

DWORD replace(const fs::path& file, std::string_view bytes)
{
    fs::path target = file;
    if (const os::OwnedHandle old =
            os::own(CreateFileW(file.c_str(), GENERIC_WRITE, os::shareAll, nullptr, OPEN_EXISTING, 0, nullptr))) {
        if (GetFileType(old.get()) != FILE_TYPE_DISK)
            return os::writeAll(old.get(), bytes) ? 0 : GetLastError();
        target = finalPathOf(old.get(), file);
    } else if (GetLastError() == ERROR_ACCESS_DENIED) {
        return ERROR_ACCESS_DENIED;
    }

    const fs::path temporary = fs::path(target).replace_filename(concat(".kiln-", generateObjectId(), ".tmp"));
    os::OwnedHandle fresh = os::own(CreateFileW(temporary.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr));
    if (!fresh)
        return GetLastError();
    DWORD fault = os::writeAll(fresh.get(), bytes) && FlushFileBuffers(fresh.get()) ? 0 : GetLastError();
    fresh.reset();
    if (fault == 0)
        fault = moveOver(temporary, target);
    if (fault != 0)
        DeleteFileW(temporary.c_str());
    return fault;
}

} // namespace

Result<> writeAtomically(const fs::path& file, std::string_view bytes)
{
    if (const DWORD fault = replace(file, bytes); fault != 0)
        return Error{{file.string()}, "cannot be written: " + os::describeFault(fault)};
    return {};
}

} // namespace kiln
