#include "tools/export/Archive.h"

#include "core/base/Text.h"
#include "tools/export/Shipment.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <fstream>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

/// libarchive takes names to be in the locale's encoding, and Kiln's are UTF-8.
class Utf8Locale {
public:
    Utf8Locale()
    {
        for (const char* name : {"C.UTF-8", "en_US.UTF-8", ".UTF8"}) {
            if (std::setlocale(LC_CTYPE, name))
                break;
        }
    }
    ~Utf8Locale() { std::setlocale(LC_CTYPE, m_before.c_str()); }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    std::string m_before = std::setlocale(LC_CTYPE, nullptr);
};

std::string troubleOf(archive* handle)
{
    const char* text = archive_error_string(handle);
    return text ? text : "it is damaged";
}

ArchiveHandle openArchive(const fs::path& file, bool& isOpen)
{
    ArchiveHandle reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_all(reader.get());
    for (const auto support :
         {archive_read_support_format_tar, archive_read_support_format_zip, archive_read_support_format_7zip})
        support(reader.get());
    isOpen = archive_read_open_filename(reader.get(), file.string().c_str(), 1 << 16) == ARCHIVE_OK;
    return reader;
}

bool packEntry(archive* writer, const fs::path& file, const std::string& name)
{
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(file, ignored);
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), fs::is_symlink(status)     ? AE_IFLNK
                                            : fs::is_directory(status) ? AE_IFDIR
                                                                       : AE_IFREG);
    const bool isProgram = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    archive_entry_set_perm(entry.get(), isProgram ? 0755 : 0644);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    if (fs::is_symlink(status))
        archive_entry_set_symlink(entry.get(), fs::read_symlink(file, ignored).generic_string().c_str());
    if (!fs::is_regular_file(status))
        return archive_write_header(writer, entry.get()) >= ARCHIVE_WARN;
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(fs::file_size(file, ignored)));
    if (archive_write_header(writer, entry.get()) < ARCHIVE_WARN)
        return false;
    std::ifstream stream(file, std::ios::binary);
    std::vector<char> block(std::size_t{1} << 18);
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
        if (archive_write_data(writer, block.data(), stream.gcount()) < 0)
            return false;
    }
    return stream.eof();
}

} // namespace

std::string archiveEnding(const fs::path& file)
{
    const std::string name = lowerCase(file.filename().string());
    for (const char* ending : {".zip", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"}) {
        if (name.ends_with(ending) && name != ending)
            return ending;
    }
    return {};
}

Result<> packArchive(const fs::path& folder, const std::string& first, const fs::path& archive,
                     const std::atomic<bool>& cancelled)
{
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, ignored)) {
        if (entry.path() != folder / first)
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    files.insert(files.begin(), folder / first);

    const Utf8Locale locale;
    const ArchiveHandle writer(archive_write_new(), archive_write_free);
    bool isWell = archive_write_set_format_filter_by_ext(writer.get(), ("a" + archiveEnding(archive)).c_str()) == 0
                  && archive_write_open_filename(writer.get(), archive.string().c_str()) == ARCHIVE_OK;
    for (const fs::path& file : files) {
        if (cancelled)
            return cancellation();
        isWell =
            isWell && packEntry(writer.get(), file, file.lexically_relative(folder.parent_path()).generic_string());
    }
    if (!isWell || archive_write_close(writer.get()) != ARCHIVE_OK)
        return Error{{archive.filename().string()}, "cannot be written: " + troubleOf(writer.get())};
    return {};
}

std::string firstInArchive(const fs::path& archive)
{
    const Utf8Locale locale;
    bool isOpen = false;
    const ArchiveHandle reader = openArchive(archive, isOpen);
    archive_entry* entry = nullptr;
    const char* name = isOpen && archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK
                           ? archive_entry_pathname(entry)
                           : nullptr;
    return name ? fs::path(name).filename().string() : std::string();
}

Result<> unpackArchive(const fs::path& archive, const fs::path& folder)
{
    const Utf8Locale locale;
    bool isOpen = false;
    const ArchiveHandle reader = openArchive(archive, isOpen);
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    const std::string top = fs::canonical(folder, ignored).generic_string() + '/'; // It may hold no link.
    for (archive_entry* entry = nullptr; isOpen;) {
        const int status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF)
            return {};
        if (status < ARCHIVE_WARN || !archive_entry_pathname(entry))
            break;
        archive_entry_set_pathname(entry, (top + archive_entry_pathname(entry)).c_str());
        if (const char* twin = archive_entry_hardlink(entry))
            archive_entry_set_hardlink(entry, (top + twin).c_str());
        constexpr int care = ARCHIVE_EXTRACT_SECURE_NODOTDOT | ARCHIVE_EXTRACT_SECURE_SYMLINKS;
        if (archive_read_extract(reader.get(), entry, care) != ARCHIVE_OK)
            break;
    }
    return Error{{archive.string()}, "cannot be unpacked: " + troubleOf(reader.get())};
}

} // namespace kiln::shipping
