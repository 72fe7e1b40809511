#include "tools/shop/format/PackageArchive.h"

#include "core/base/Text.h"
#include "core/files/ForeignFiles.h"

#include <QString>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <memory>

namespace kiln::shop {
namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

Error troubleOf(archive* handle)
{
    const char* text = archive_error_string(handle);
    return {{}, concat("the archive is damaged: ", text ? text : "it cannot be read")};
}

/// As Windows and macOS compare names.
QString foldedName(const std::string& path)
{
    return QString::fromStdString(path).normalized(QString::NormalizationForm_D).toCaseFolded();
}

Result<> checkKind(archive_entry* entry, const std::string& path)
{
    const char* symbolic = archive_entry_symlink(entry);
    if (const char* target = symbolic ? symbolic : archive_entry_hardlink(entry)) {
        return Error{{},
                     concat("'", path, "' is a ", symbolic ? "symbolic" : "hard", " link to '", target,
                            "', and a package may hold no link, as one can lead out of its folder")};
    }
    if (const auto kind = archive_entry_filetype(entry); kind != AE_IFREG && kind != AE_IFDIR)
        return Error{{}, concat("'", path, "' is a special file, such as a device or a pipe")};
    return {};
}

/// `tar -C FOLDER .` starts each name with "./", and ends a folder's with a slash.
std::string pathIn(archive_entry* entry)
{
    std::string_view path = archive_entry_pathname(entry);
    if (path.starts_with("./"))
        path.remove_prefix(2);
    if (path.size() > 1 && path.ends_with('/') && archive_entry_filetype(entry) == AE_IFDIR)
        path.remove_suffix(1);
    return std::string(path);
}

Result<> readEntryInto(Files& files, archive* reader, archive_entry* entry)
{
    const std::string path = pathIn(entry);
    if (const Result<> plain = checkKind(entry, path); !plain)
        return plain;
    if (archive_entry_filetype(entry) == AE_IFDIR)
        return path.empty() || path == "." ? Result<>() : checkForeignPath(path);
    const auto [file, isNew] = files.try_emplace(path);
    if (!isNew)
        return Error{{}, concat("'", path, "' is in the archive twice")};
    std::string& bytes = file->second;
    bytes.resize(static_cast<std::size_t>(archive_entry_size(entry)));
    if (!bytes.empty() && archive_read_data(reader, bytes.data(), bytes.size()) != std::ssize(bytes))
        return troubleOf(reader);
    return {};
}

} // namespace

Result<> checkPaths(const Files& files)
{
    std::map<QString, std::string> seen; // A folder's spelling ends in a slash.
    for (const auto& [path, bytes] : files) {
        if (path.empty() || QString::fromStdString(path).toStdString() != path)
            return Error{{}, concat("the path '", path, "' is refused: it is empty, or not UTF-8")};
        if (const Result<> fit = checkForeignPath(path); !fit)
            return fit;
        for (std::size_t end = 0; end != path.size();) {
            end = std::min(path.find('/', end + 1), path.size());
            const std::string spelling = path.substr(0, end + 1);
            const std::string& first = seen.try_emplace(foldedName(path.substr(0, end)), spelling).first->second;
            if (first != spelling)
                return Error{{}, concat("'", first, "' and '", spelling, "' are one name on some systems")};
        }
    }
    return {};
}

Result<std::string> pack(const Files& files, bool compresses)
{
    std::string packed;
    const auto append = [](archive*, void* to, const void* data, std::size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    const ArchiveHandle writer(archive_write_new(), archive_write_free);
    // GNU's format takes long names as bytes, whatever the locale.
    bool isWell = archive_write_set_format_gnutar(writer.get()) == ARCHIVE_OK
                  && archive_write_set_bytes_in_last_block(writer.get(), 1) == ARCHIVE_OK;
    if (compresses) {
        isWell = isWell && archive_write_add_filter_gzip(writer.get()) == ARCHIVE_OK
                 && archive_write_set_filter_option(writer.get(), "gzip", "timestamp", nullptr) == ARCHIVE_OK;
    }
    isWell = isWell && archive_write_open(writer.get(), &packed, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const auto& [path, bytes] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), 0644);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        isWell = isWell && archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK
                 && archive_write_data(writer.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
    }
    if (isWell && archive_write_close(writer.get()) == ARCHIVE_OK)
        return packed;
    const char* cause = archive_error_string(writer.get());
    return Error{{}, concat("the archive cannot be made: ", cause ? cause : "libarchive gives no cause")};
}

Result<Files> unpack(std::string_view bytes, std::int64_t mostBytes, const Job& job)
{
    // What an entry may take for its header, a long name and padding.
    constexpr std::int64_t entryOverhead = 8192;
    const ArchiveHandle reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_tar(reader.get());
    if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
        return troubleOf(reader.get());

    Files files;
    std::int64_t taken = 0;
    for (std::int64_t count = 1; !job.isCancelled(); ++count) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF) {
            const Result<> fit = checkPaths(files);
            return fit ? Result<Files>(std::move(files)) : fit.error();
        }
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY || !archive_entry_pathname(entry))
            return troubleOf(reader.get());
        if (std::cmp_greater(count, mostPackageFiles))
            return Error{{}, concat("the archive has more than ", mostPackageFiles, " files")};
        const std::int64_t size = archive_entry_size(entry);
        if (size < 0 || size > mostBytes - taken
            || archive_filter_bytes(reader.get(), 0) > taken + count * entryOverhead)
            return Error{{}, concat("the archive holds more than the stated ", mostBytes, " bytes")};
        taken += size;
        if (const Result<> read = readEntryInto(files, reader.get(), entry); !read)
            return read.error();
    }
    return cancellation();
}

} // namespace kiln::shop
