#include "tools/export/Destination.h"

#include "core/base/Text.h"
#include "core/project/ExportNote.h"
#include "core/scene/ObjectId.h"
#include "tools/export/Archive.h"

#include <algorithm>

namespace kiln::shipping {

namespace fs = std::filesystem;

Destination::Destination(const Path& output, std::string marker) : m_shown(output.string()), m_marker(std::move(marker))
{
    std::error_code ignored;
    m_path = fs::weakly_canonical(fs::absolute(output, ignored), ignored);
    if (!m_path.has_filename())
        m_path = m_path.parent_path();
}

Destination::~Destination()
{
    if (std::error_code ignored; !m_aside.empty())
        fs::remove_all(m_aside, ignored);
}

bool Destination::isArchive() const
{
    return !archiveEnding(m_path).empty();
}

Result<> Destination::check() const
{
    std::error_code ignored;
    if (m_path.empty())
        return Error{{m_shown}, "this cannot be written to"};
    constexpr std::array otherEndings{".rar", ".gz", ".xz", ".bz2", ".zst", ".exe", ".dmg", ".deb", ".appimage"};
    if (!isArchive() && std::ranges::count(otherEndings, lowerCase(m_path.extension().string())) > 0)
        return Error{{m_shown}, "Kiln writes a folder, or an archive that ends in .zip, .7z, .tar.gz or .tar.xz"};
    if (!fs::exists(m_path, ignored))
        return {};
    if (isArchive()) {
        if (fs::is_regular_file(m_path, ignored) && firstInArchive(m_path) == m_marker)
            return {};
        return Error{{m_shown}, "this exists and is no earlier export, so it is left alone"};
    }
    if (!fs::is_directory(m_path, ignored))
        return Error{{m_shown}, "this is a file; name a folder, or an archive that ends in .zip or .tar.gz"};
    if (fs::is_empty(m_path, ignored) || (m_marker == ExportNote::fileName && ExportNote::readFrom(m_path)))
        return {};
    return Error{{m_shown}, "this folder is neither empty nor an earlier export, so it is left alone"};
}

Destination::Path Destination::staged() const
{
    const std::string name = m_path.filename().string();
    return m_aside / "new" / name.substr(0, name.size() - archiveEnding(m_path).size());
}

Result<Destination::Path> Destination::stage()
{
    m_aside = m_path.parent_path() / concat(".kiln-export-", generateObjectId());
    std::error_code fault;
    if (fs::create_directories(staged(), fault); fault)
        return Error{{m_shown}, "cannot be written: " + fault.message()};
    return staged();
}

Result<> Destination::commit(const std::atomic<bool>& cancelled)
{
    if (const Result<> isFree = check(); !isFree) // An export takes long enough for that to have changed.
        return isFree;
    if (!isArchive())
        return replaceFolder();
    const Path packed = m_aside / m_path.filename();
    if (const Result<> made = packArchive(staged(), m_marker, packed, cancelled); !made)
        return made;
    std::error_code fault;
    fs::rename(packed, m_path, fault);
    return fault ? Error{{m_shown}, "cannot be written: " + fault.message()} : Result<>();
}

Result<> Destination::replaceFolder() const
{
    std::vector<std::pair<Path, Path>> moves;
    std::error_code fault;
    if (const Result<ExportNote> earlier = ExportNote::readFrom(m_path)) {
        for (const Path& entry : fs::directory_iterator(m_path, fault)) {
            const std::string name = entry.filename().string();
            if (name == m_marker || std::ranges::count(earlier->entries, name) > 0)
                continue;
            if (fs::exists(staged() / name, fault))
                return Error{{m_shown}, concat("the export would replace '", name, "', which was added to it")};
            moves.emplace_back(entry, staged() / name);
        }
    }
    if (fs::exists(m_path, fault))
        moves.emplace_back(m_path, m_aside / "old");
    moves.emplace_back(staged(), m_path);

    for (std::size_t done = 0; done < moves.size(); ++done) {
        if (fs::rename(moves[done].first, moves[done].second, fault); !fault)
            continue;
        for (std::error_code ignored; done-- > 0;)
            fs::rename(moves[done].second, moves[done].first, ignored);
        return Error{{m_shown}, "cannot be replaced: " + fault.message()};
    }
    return {};
}

} // namespace kiln::shipping
