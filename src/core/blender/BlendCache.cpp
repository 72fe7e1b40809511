#include "core/blender/BlendCache.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/ProjectFiles.h"
#include "core/scene/ObjectId.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Raise it when the same file would be converted differently.
constexpr int recipe = 1;
constexpr std::size_t versionsKept = 3;
constexpr std::string_view workPrefix = "new-";

/// The same for all that cannot be read.
std::string digestOf(const fs::path& file)
{
    std::error_code ignored;
    const Result<std::string> bytes = fs::is_regular_file(file, ignored) ? readBytes(file) : Error();
    return bytes ? concat(std::hash<std::string>()(*bytes), '.', bytes->size()) : "none";
}

std::vector<fs::path> membersOf(const fs::path& folder)
{
    std::vector<fs::path> members;
    std::error_code fault;
    for (fs::directory_iterator each(folder, fault); !fault && each != fs::directory_iterator(); each.increment(fault))
        members.push_back(each->path());
    return members;
}

/// Those of a program that was killed while Blender ran.
void removeAbandonedWork(const fs::path& root)
{
    std::error_code ignored;
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(24);
    for (const fs::path& folder : membersOf(root)) {
        if (folder.filename().string().starts_with(workPrefix) && fs::last_write_time(folder, ignored) < longAgo)
            fs::remove_all(folder, ignored);
    }
}

} // namespace

std::optional<BlendReport> BlendReport::in(const fs::path& folder)
{
    const Result<std::string> text = readBytes(folder / "report.json");
    if (!text)
        return {};
    try {
        const nlohmann::json report = nlohmann::json::parse(*text);
        return BlendReport{report.at("error").get<std::string>(), report.at("warnings").get<StringList>(),
                           report.at("needs").get<StringList>()};
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

BlendCache::BlendCache(const ProjectFiles& files, Path blend)
    : m_root(files.root() / ".kiln" / "blender")
    , m_blend(std::move(blend))
    , m_source(files.relative(m_blend))
    , m_key(concat(recipe, '-', digestOf(m_blend), '-'))
{}

std::optional<Conversion> BlendCache::find() const
{
    for (const Path& folder : membersOf(m_root)) {
        if (!folder.filename().string().starts_with(m_key))
            continue;
        std::error_code ignored;
        if (const std::optional<BlendReport> report = BlendReport::in(folder);
            report && folder == folderFor(*report) && fs::exists(folder / "model.glb", ignored))
            return conversionIn(folder, *report);
    }
    return {};
}

std::optional<Conversion> BlendCache::findLatest() const
{
    for (const Path& folder : foldersOfPath()) {
        if (const std::optional<BlendReport> report = BlendReport::in(folder))
            return conversionIn(folder, *report);
    }
    return {};
}

Result<fs::path> BlendCache::makeWorkFolder() const
{
    const Path folder = m_root / concat(workPrefix, generateObjectId());
    std::error_code fault;
    if (fs::create_directories(folder, fault); fault)
        return Error{{}, concat(m_root.string(), " cannot be written: ", fault.message())};
    if (!fs::exists(m_root / ".gitignore", fault))
        std::ignore = writeAtomically(m_root / ".gitignore", "*\n"); // If this fails, so does keep().
    return folder;
}

Result<Conversion> BlendCache::keep(const Path& workFolder, const BlendReport& report) const
{
    if (const Result<> written = writeAtomically(workFolder / "source", m_source); !written)
        return Error{{}, written.error().text()};
    std::error_code fault;
    removeAbandonedWork(m_root);
    const Path folder = folderFor(report);
    // A copy of the file at another path may have been converted meanwhile, and be in use.
    if (fs::rename(workFolder, folder, fault); fault && !find()) {
        fs::remove_all(folder, fault);
        if (fs::rename(workFolder, folder, fault); fault)
            return Error{{}, concat(folder.string(), " cannot be written: ", fault.message())};
    }

    const std::vector<Path> versions = foldersOfPath();
    for (std::size_t age = versionsKept; age < versions.size(); ++age) {
        if (versions[age] != folder)
            fs::remove_all(versions[age], fault);
    }
    return conversionIn(folder, report);
}

fs::path BlendCache::folderFor(const BlendReport& report) const
{
    std::string digests;
    for (const std::string& need : report.needs)
        digests += digestOf(m_blend.parent_path() / need) + ' ';
    return m_root / concat(m_key, std::hash<std::string>()(digests));
}

Conversion BlendCache::conversionIn(const Path& folder, const BlendReport& report) const
{
    Conversion conversion{folder / "model.glb", report.warnings, {}};
    for (const std::string& need : report.needs)
        conversion.dependencies.push_back((m_blend.parent_path() / need).lexically_normal());
    return conversion;
}

std::vector<fs::path> BlendCache::foldersOfPath() const
{
    std::vector<std::pair<fs::file_time_type, Path>> dated;
    for (const Path& folder : membersOf(m_root)) {
        std::error_code ignored;
        if (const Result<std::string> source = readBytes(folder / "source"); source && *source == m_source)
            dated.emplace_back(fs::last_write_time(folder / "source", ignored), folder);
    }
    std::ranges::sort(dated, std::greater());
    std::vector<Path> folders;
    folders.reserve(dated.size());
    for (const auto& [time, folder] : dated)
        folders.push_back(folder);
    return folders;
}

} // namespace kiln
