#include "import/legacy/blend/BlendFile.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "import/legacy/blend/BlendFiles.h"
#include "import/legacy/blend/Damage.h"
#include "import/legacy/blend/Gunzip.h"

namespace kiln::legacy {
namespace {

constexpr std::size_t headerSize = 12;
constexpr std::size_t mebibyte = 1 << 20;
constexpr std::size_t largestFile = 2047 * mebibyte;

Error tooNew(std::string_view version)
{
    return {{},
            concat("it is from Blender ", version,
                   ", which has no game engine, so it holds no game. Use it as a model: drop it on the editor, or name "
                   "it in Mesh.model")};
}

Result<std::string> readUnpacked(const std::filesystem::path& path)
{
    std::error_code fault;
    if (std::filesystem::exists(path, fault) && !std::filesystem::is_regular_file(path, fault))
        return Error{{}, "it is not a file"};
    if (const auto size = std::filesystem::file_size(path, fault); !fault && size > largestFile)
        return Error{{}, "it is larger than 2 GiB"};
    Result<std::string> bytes = readBytes(path);
    if (!bytes || !isGzip(*bytes))
        return bytes;
    // Games pack to a tenth or so, and empty files to a fiftieth.
    return gunzip(*bytes, std::clamp(100 * bytes->size(), 128 * mebibyte, largestFile));
}

} // namespace

Result<std::unique_ptr<BlendFile>> BlendFile::open(const std::filesystem::path& path, BlendFiles& libraries)
{
    Result<std::string> bytes = readUnpacked(path);
    if (!bytes)
        return Error{{path.string()}, bytes.error().message};
    std::unique_ptr<BlendFile> file(new BlendFile(path, libraries));
    file->m_bytes = std::move(*bytes);
    for (const auto step : {&BlendFile::readHeader, &BlendFile::readBlocks}) {
        if (const Result<> done = (*file.*step)(); !done)
            return Error{{path.string()}, done.error().message};
    }
    return file;
}

/// As in "BLENDER-v279".
Result<> BlendFile::readHeader()
{
    const std::string_view bytes = m_bytes;
    if (bytes.starts_with("\x28\xb5\x2f\xfd")) // Zstandard
        return tooNew("3.0 or later");
    if (bytes.starts_with("version https://git-lfs"))
        return Error{{}, "it is only a Git LFS pointer; fetch the file with `git lfs pull`"};
    if (!bytes.starts_with("BLENDER"))
        return Error{{}, "it is not a .blend file"};
    if (bytes.size() < headerSize)
        return Error{{}, "the file is cut short"};
    if (parseInteger(bytes.substr(7, 2)))
        return tooNew("5.0 or later");

    const auto version = parseInteger(bytes.substr(9, 3));
    if (!version || (bytes[7] != '_' && bytes[7] != '-') || (bytes[8] != 'v' && bytes[8] != 'V'))
        return Error{{}, "its header is damaged"};
    m_encoding = {bytes[7] == '_' ? 4U : 8U, bytes[8] == 'V'};
    m_version = static_cast<int>(*version);
    const std::string shown = concat(m_version / 100, '.', m_version % 100);
    if (m_version < 250)
        return Error{{}, concat("it is from Blender ", shown, "; open it in Blender 2.79 and save it again")};
    return m_version >= 280 ? tooNew(shown) : Result<>();
}

Result<> BlendFile::readBlocks()
{
    const std::size_t pointer = m_encoding.pointerSize;
    const std::size_t blockHeader = 16 + pointer;
    std::string_view rest = std::string_view(m_bytes).substr(headerSize);
    std::string_view sdna;
    while (!rest.starts_with("ENDB")) {
        const std::size_t size = rest.size() < blockHeader ? rest.size() : m_encoding.read(&rest[4], 4);
        if (rest.size() < blockHeader || size > rest.size() - blockHeader)
            return Error{{}, "the file is cut short, or a block's size is damaged"};
        std::string_view code = rest.substr(0, 4);
        code.remove_prefix(code.starts_with('\0') ? 2 : 0);
        code = code.substr(0, code.find('\0'));
        if (code.empty())
            return Error{{}, "the file is damaged: a block has no kind"};
        m_byAddress.try_emplace(m_encoding.read(&rest[8], pointer), m_blocks.size());
        m_blocks.push_back({code, rest.substr(blockHeader, size), m_encoding.read(&rest[8 + pointer], 4)});
        sdna = code == "DNA1" ? m_blocks.back().bytes : sdna;
        rest.remove_prefix(blockHeader + size);
    }

    Result<std::vector<Layout>> layouts = parseSdna(sdna, m_encoding);
    if (!layouts)
        return layouts.error();
    m_layouts = std::move(*layouts);
    m_byAddress.erase(0);
    for (const Block& block : m_blocks) {
        const bool isDataBlock = block.code.size() == 2;
        if (block.layout >= m_layouts.size() || (isDataBlock && !structOf(block, nullptr)))
            return Error{{}, "the file is damaged: a block does not hold what it says"};
        if (block.code == "GLOB")
            m_global = structOf(block, nullptr);
        else if (isDataBlock && block.code != "ID")
            m_byName.try_emplace(structOf(block, nullptr).part("id").text("name"), structOf(block, nullptr));
    }
    return {};
}

bool BlendFile::isBefore(int version, int subversion) const
{
    return std::pair(m_version, m_global.integer("subversion")) < std::pair(version, subversion);
}

std::vector<Struct> BlendFile::all(std::string_view code) const
{
    std::vector<Struct> found;
    for (const Block& block : m_blocks) {
        if (block.code == code)
            found.push_back(structOf(block, nullptr));
    }
    return found;
}

std::vector<Struct> BlendFile::linked(std::string_view code) const
{
    std::vector<Struct> found;
    for (const Block& block : m_blocks) {
        if (block.code == "ID" && structOf(block, nullptr).text("name").starts_with(code))
            found.push_back(resolve(block));
    }
    return found;
}

Struct BlendFile::named(const std::string& name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? Struct() : found->second;
}

std::filesystem::path BlendFile::locate(std::string_view path) const
{
    std::string wanted(path.substr(path.starts_with("//") ? 2 : 0));
    std::ranges::replace(wanted, '\\', '/');
    // Then ever shorter ends of the path, as a game that was saved with absolute paths needs.
    for (std::size_t start = 0; start < wanted.size(); start = std::min(wanted.find('/', start), wanted.size()) + 1) {
        const Result<std::filesystem::path> found = findFile(m_path.parent_path(), wanted.substr(start));
        if (std::error_code ignored; found && std::filesystem::is_regular_file(*found, ignored))
            return found->lexically_normal();
    }
    const std::string name = wanted.substr(wanted.rfind('/') + 1);
    for (const char* folder : {"textures/", "sounds/", "fonts/"}) {
        const Result<std::filesystem::path> found = findFile(m_path.parent_path(), folder + name);
        if (std::error_code ignored; found && std::filesystem::is_regular_file(*found, ignored))
            return found->lexically_normal();
    }
    return {};
}

const BlendFile::Block* BlendFile::blockAt(std::uint64_t address) const
{
    const auto found = m_byAddress.find(address);
    return found == m_byAddress.end() ? nullptr : &m_blocks[found->second];
}

Struct BlendFile::structOf(const Block& block, const Layout* declared) const
{
    const Layout& layout = block.layout == 0 && declared ? *declared : m_layouts[block.layout];
    const bool fits = layout.size != 0 && block.bytes.size() >= layout.size;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the layout says how long it is.
    return fits ? Struct(*this, layout, block.bytes.data()) : Struct();
}

Struct BlendFile::structAt(std::uint64_t address, const Layout* declared) const
{
    const Block* block = blockAt(address);
    if (!block)
        return {};
    return block->code == "ID" ? resolve(*block) : structOf(*block, declared);
}

/// A link to a library's data follows that library's own block.
Struct BlendFile::resolve(const Block& link) const
{
    const Block* library = &link;
    while (library != m_blocks.data() && library->code != "LI")
        --library;
    spend(&link - library);
    return m_libraries->resolve(structOf(link, nullptr), structOf(*library, nullptr).text("name"));
}

void BlendFile::spend(std::size_t bytes) const
{
    m_spent += bytes;
    if (m_spent > 1024 * mebibyte + 256 * std::uint64_t{m_bytes.size()})
        refuse("its data refers to itself over and over");
}

void BlendFile::refuse(std::string_view fault) const
{
    throw Damage{{{m_path.string()}, concat("the file is damaged: ", fault)}};
}

} // namespace kiln::legacy
