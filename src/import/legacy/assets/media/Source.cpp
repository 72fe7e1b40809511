#include "import/legacy/assets/media/Source.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "import/legacy/blend/BlendFile.h"

namespace kiln::legacy::assets {
namespace {

Struct packedFileOf(Struct media)
{
    if (const Struct packed = media.follow("packedfile"))
        return packed;
    const std::vector<Struct> views = media.list("packedfiles");
    return views.empty() ? Struct() : views.front().follow("packedfile");
}

} // namespace

Result<std::string> contentOf(Struct media)
{
    constexpr std::uintmax_t largest = 512 << 20;
    if (media.isMissing())
        return Error{{}, "its library is missing"};
    media.file().spend(256 << 10); // For the programs that it may take to read it.
    if (const Struct packed = packedFileOf(media))
        return std::string(packed.bytes("data", packed.integer("size")));
    const std::filesystem::path path = media.file().locate(media.text("name"));
    if (path.empty())
        return Error{{}, "the file is missing"};
    std::error_code fault;
    const std::uintmax_t size = std::filesystem::file_size(path, fault);
    if (!fault && size > largest)
        return Error{{}, "the file is larger than 512 MiB"};
    // The system's own files claim to be empty, and reading some of them never ends.
    if (fault || size == 0)
        return Error{{}, "the file is empty"};
    media.file().spend(size / 4);
    Result<std::string> bytes = readBytes(path);
    return bytes ? std::move(bytes) : Error{{}, bytes.error().message};
}

std::string stemOf(Struct media)
{
    std::string name = media.isMissing() ? "" : media.text("name");
    name.erase(0, name.find_last_of("/\\") + 1);
    if (name.empty())
        name = media.name();
    return name.substr(0, name.rfind('.'));
}

std::string titleOf(std::string_view kind, Struct media)
{
    const std::string path = media.isMissing() ? "" : media.text("name");
    return concat(kind, " '", media.name(), '\'', path.empty() ? "" : concat(" (", path, ')'));
}

} // namespace kiln::legacy::assets
