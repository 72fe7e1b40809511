#include "tools/shop/Shop.h"

#include "core/base/Address.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"
#include "core/files/Installation.h"
#include "tools/shop/Download.h"
#include "tools/shop/SourceFolder.h"
#include "tools/shop/format/Formats.h"
#include "tools/shop/format/PackageArchive.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QUrl>

namespace kiln::shop {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t mostIndexBytes = 16'000'000;

/// A lock file pins its checksum, which must not depend on the system's zlib or on a checkout's line ends.
Result<std::pair<Entry, std::string>> packBuiltIn(const fs::path& folder)
{
    Result<SourceFolder> package = SourceFolder::read(folder);
    if (!package)
        return package.error();
    for (auto& [path, bytes] : package->files)
        bytes = withPlainLineEnds(bytes);
    Result<std::string> archive = pack(package->files, false);
    if (!archive)
        return archive.error();
    Entry entry = package->entryFor(*archive);
    entry.archive = entry.name;
    if (!entry.preview.empty())
        entry.preview = concat(entry.name, '/', entry.preview);
    return std::pair(std::move(entry), std::move(*archive));
}

Result<Index> indexOfBuiltIn(const fs::path& folder)
{
    Index index;
    std::error_code fault;
    for (const fs::path& source : fs::directory_iterator(folder, fault)) {
        const auto packed = packBuiltIn(source);
        if (!packed)
            return packed.error();
        index.entries.push_back(packed->first);
    }
    return fault ? Error{{folder.string()}, "cannot be listed: " + fault.message()} : Result<Index>(index);
}

/// The user has chosen by the index, and the resolver has gone by it.
Result<> checkAgainstManifest(const Entry& entry, const Files& files)
{
    const auto file = files.find(Manifest::fileName);
    if (file == files.end())
        return Error{{}, concat("the archive has no ", Manifest::fileName)};
    Result<Manifest> manifest = parseManifest(file->second, Manifest::fileName);
    if (!manifest)
        return manifest.error();
    manifest->preview = entry.preview;
    if (canonicalText(*manifest) != canonicalText(entry))
        return Error{{}, concat("its ", Manifest::fileName, " does not say what the shop's index does")};
    return {};
}

Result<Files> openArchive(const Entry& entry, const std::string& archive, const Job& job)
{
    if (std::ssize(archive) < entry.size)
        return Error{{}, concat("the archive is cut: it has ", archive.size(), " of ", entry.size, " bytes")};
    if (const std::string sum = sha256Of(archive); sum != entry.sha256)
        return Error{{}, concat("the checksum is wrong: the archive's SHA-256 is ", sum, ", not ", entry.sha256)};
    Result<Files> files = unpack(archive, entry.unpackedSize, job);
    const Result<> agrees = files ? checkAgainstManifest(entry, *files) : files.error();
    return agrees ? std::move(files) : agrees.error();
}

/// "HOST:PORT", with or without a path after it.
bool namesServer(std::string_view typed)
{
    const Result<Address> server = Address::parse(typed.substr(0, typed.find('/')), Address::Use::Connect);
    return server && server->port;
}

} // namespace

bool Shop::isRemote(std::string_view address)
{
    return address.starts_with("http://") || address.starts_with("https://");
}

Result<std::string> Shop::addressOf(const std::string& typed, const fs::path& project)
{
    if (typed == builtInShop)
        return typed;
    if (typed.find("://") != std::string::npos) {
        const QUrl url(QString::fromStdString(typed));
        std::string address = url.toString(QUrl::StripTrailingSlash | QUrl::FullyEncoded).toStdString();
        if (!url.isValid() || url.host().isEmpty() || !isRemote(address))
            return Error{{typed}, "a shop is a folder, or an address that starts with http:// or https://"};
        if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
            return Error{{}, "a shop's address is kept in the project, so it can have no password, '?' or '#'"};
        if (const std::string tail = concat('/', Index::fileName); address.ends_with(tail))
            address.resize(address.size() - tail.size());
        return address.ends_with('/') ? address.substr(0, address.size() - 1) : address;
    }
    std::error_code ignored;
    if (namesServer(typed) && !fs::exists(typed, ignored))
        return Error{{typed},
                     concat("there is no such folder; for a server, write http://", typed, " or https://", typed)};
    const fs::path whole = (fs::absolute(typed, ignored) / "").lexically_normal().parent_path();
    const fs::path relative = whole.lexically_proximate(fs::absolute(project, ignored).lexically_normal());
    const bool isOutside = *relative.begin() == "..";
    if (relative.is_absolute() || (isOutside && fs::path(typed).is_absolute()))
        return whole.generic_string();
    return (isOutside ? "" : "./") + relative.generic_string();
}

Shop::Shop(std::string address, const fs::path& project) : m_address(std::move(address))
{
    if (!isRemote(m_address))
        m_folder = m_address == builtInShop ? dataPath("assets/shop") : (project / m_address).lexically_normal();
}

std::string Shop::placeOf(const std::string& path) const
{
    if (!m_folder.empty())
        return (m_folder / path).string();
    return concat(m_address, '/', QByteArray::fromStdString(path).toPercentEncoding("/").toStdString());
}

Result<std::string> Shop::read(const std::string& path, std::int64_t mostBytes, const Job& job) const
{
    if (m_folder.empty())
        return download(QUrl(QString::fromStdString(placeOf(path))), mostBytes, job);
    const Result<fs::path> file = placeInside(m_folder, path);
    if (!file)
        return Error{{m_address}, file.error().message};
    std::error_code fault;
    const std::uintmax_t size = fs::file_size(*file, fault); // Which fails for a pipe or a device.
    if (fault)
        return Error{{placeOf(path)}, "cannot be read: " + fault.message()};
    return std::cmp_greater(size, mostBytes) ? tooLarge(placeOf(path), mostBytes) : readBytes(*file);
}

Result<std::vector<Entry>> Shop::entries(const Job& job) const
{
    job.tell("Reading " + m_address, -1);
    const auto readOwnIndex = [&]() -> Result<Index> {
        const Result<std::string> bytes = read(Index::fileName, mostIndexBytes, job);
        return bytes ? Index::parse(*bytes, placeOf(Index::fileName)) : bytes.error();
    };
    Result<Index> index = m_address == builtInShop ? indexOfBuiltIn(m_folder) : readOwnIndex();
    if (!index)
        return index.error();
    for (Entry& entry : index->entries)
        entry.shop = m_address;
    return std::move(index->entries);
}

Result<std::string> Shop::readArchive(const Entry& entry, const Job& job) const
{
    if (m_address != builtInShop)
        return read(entry.archive, entry.size, job);
    auto packed = packBuiltIn(m_folder / entry.name);
    if (!packed)
        return packed.error();
    if (packed->first.version != entry.version)
        return Error{{}, concat("this Kiln comes with ", packed->first.title(), " instead; update the package")};
    return std::move(packed->second);
}

Result<Files> Shop::fetch(const Entry& entry, const Job& job) const
{
    job.tell("Fetching " + entry.title(), -1);
    const Result<std::string> archive = readArchive(entry, job);
    Result<Files> files = archive ? openArchive(entry, *archive, job) : archive.error();
    if (job.isCancelled())
        return cancellation();
    return files ? std::move(files) : Error{{}, concat(entry.title(), " is refused: ", files.error().text())};
}

Result<QImage> Shop::preview(const Entry& entry, const Job& job) const
{
    const Result<std::string> bytes = read(entry.preview, mostPreviewBytes, job);
    return bytes ? decodePreview(*bytes) : bytes.error();
}

Result<QImage> decodePreview(const std::string& bytes)
{
    constexpr int mostPixels = 2048;
    const Error unfit{{},
                      concat("a preview is a PNG or JPEG picture of at most ", mostPixels, " pixels each way and ",
                             describeSize(mostPreviewBytes))};
    if (std::ssize(bytes) > mostPreviewBytes)
        return unfit;
    QByteArray data = QByteArray::fromStdString(bytes);
    QBuffer buffer(&data);
    QImageReader reader(&buffer, data.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    const QImage image =
        size.isValid() && std::max(size.width(), size.height()) <= mostPixels ? reader.read() : QImage();
    return image.isNull() ? Result<QImage>(unfit) : image;
}

} // namespace kiln::shop
