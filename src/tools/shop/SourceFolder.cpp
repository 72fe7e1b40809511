#include "tools/shop/SourceFolder.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/Project.h"
#include "tools/references/FileSet.h"
#include "tools/references/Mention.h"
#include "tools/shop/format/Formats.h"
#include "tools/shop/format/PackageArchive.h"

#include <algorithm>
#include <ranges>

namespace kiln::shop {
namespace {

namespace fs = std::filesystem;

bool isLeftOutOfPackage(const std::string& path)
{
    const std::string name = path.substr(path.rfind('/') + 1);
    return name.starts_with('.') || name == "__pycache__" || name == Project::fileName || path == Lock::fileName
           || path == "packages" || path == "typings";
}

Result<Files> readSources(const fs::path& folder)
{
    Files files;
    std::uintmax_t total = 0;
    std::error_code fault;
    for (fs::recursive_directory_iterator each(folder, fault); !fault && each != end(each); each.increment(fault)) {
        const std::string path = each->path().lexically_relative(folder).generic_string();
        std::error_code ignored;
        const fs::file_status status = each->symlink_status(ignored);
        if (isLeftOutOfPackage(path))
            each.disable_recursion_pending();
        if (isLeftOutOfPackage(path) || fs::is_directory(status))
            continue;
        if (!fs::is_regular_file(status))
            return Error{{each->path().string()}, "a package may hold no link and no special file"};
        total += each->file_size(ignored);
        if (std::cmp_greater(total, mostPackageBytes) || files.size() == mostPackageFiles) {
            return Error{
                {folder.string()},
                concat("a package may hold ", mostPackageFiles, " files and ", describeSize(mostPackageBytes))};
        }
        Result<std::string> bytes = readBytes(each->path());
        if (!bytes)
            return bytes.error();
        files[path] = std::move(*bytes);
    }
    if (fault)
        return Error{{folder.string()}, "cannot be listed: " + fault.message()};
    return files;
}

/// Rewrites the paths by which a package's files name each other.
class Relocation {
public:
    Relocation(const fs::path& folder, const SourceFolder& package)
        : m_folder(folder)
        , m_manifest(&package.manifest)
        , m_home(folderOfPackage(package.manifest.name) + '/')
    {
        // A path may start where the package will be, at its own folder, or at the project that it is written in.
        StringList prefixes{m_home, ""};
        if (const Result<ProjectFiles> project = Project::filesAround(folder);
            project && project->relative(folder) != ".")
            prefixes.push_back(project->relative(folder) + '/');
        for (const std::string& prefix : prefixes) {
            StringList paths;
            for (const auto& [path, bytes] : package.files)
                paths.push_back(prefix + path);
            m_views.emplace_back(prefix, FileSet(paths));
        }
    }

    Result<> apply(const std::string& user, std::string& bytes) const
    {
        const std::vector<Mention> mentions = findMentions(user, bytes);
        for (const Mention& mention : std::views::reverse(mentions)) {
            const Result<std::string> spelling = respell(user, mention);
            if (!spelling)
                return spelling.error();
            bytes.replace(mention.begin, mention.written.size(), *spelling);
        }
        return {};
    }

private:
    Result<std::string> respell(const std::string& user, const Mention& mention) const
    {
        if (mention.isSealed)
            return mention.written;
        for (const auto& [prefix, files] : m_views) {
            const std::optional<Mention::Target> target = mention.resolve(prefix + user, files);
            if (!target || !target->exists)
                continue;
            // A path from the file's own folder holds wherever the package lies.
            const bool holds = prefix == m_home || target->base == Mention::Base::User;
            return holds ? mention.written
                         : mention.spell(m_home + user, m_home + target->file.substr(prefix.size()), target->base);
        }
        const std::optional<Mention::Target> absent = mention.resolve(m_home + user, m_views.front().second);
        const auto mayHaveIt = [&](const auto& dependency) {
            const std::string home = folderOfPackage(dependency.first) + '/';
            return mention.written.starts_with(home) || absent->file.starts_with(home);
        };
        const bool isWhole = fs::path(mention.written).is_absolute() && assetKindOf(mention.written) != AssetKind::None;
        if (mention.isNeeded && (absent ? std::ranges::none_of(m_manifest->dependencies, mayHaveIt) : isWhole)) {
            return Error{{(m_folder / user).string(), mention.line},
                         concat("'", mention.written, "' is neither in this package nor in one that it depends on")};
        }
        return mention.written;
    }

    fs::path m_folder;
    const Manifest* m_manifest;
    std::string m_home;
    std::vector<std::pair<std::string, FileSet>> m_views; ///< The package's files behind each prefix.
};

} // namespace

Result<SourceFolder> SourceFolder::read(const fs::path& folder)
{
    const std::string manifestFile = (folder / Manifest::fileName).string();
    const Result<std::string> text = readBytes(manifestFile);
    const Result<Manifest> manifest = text ? parseManifest(*text, manifestFile) : text.error();
    Result<Files> files = manifest ? readSources(folder) : manifest.error();
    if (!files)
        return files.error();
    if (const Result<> fit = checkPaths(*files); !fit)
        return Error{{folder.string()}, fit.error().message};
    if (!manifest->preview.empty() && !files->contains(manifest->preview))
        return Error{{manifestFile}, concat("the preview '", manifest->preview, "' is not in the package")};

    SourceFolder package{*manifest, std::move(*files)};
    package.files[Manifest::fileName] = canonicalText(*manifest);
    const Relocation relocation(folder, package);
    for (auto& [path, bytes] : package.files) {
        if (const Result<> moved = relocation.apply(path, bytes); !moved)
            return moved.error();
    }
    return package;
}

Entry SourceFolder::entryFor(std::string_view archive) const
{
    Entry entry{manifest};
    entry.size = std::ssize(archive);
    entry.sha256 = sha256Of(archive);
    entry.holdsCode = !codeAmong(files).empty();
    for (const auto& [path, bytes] : files)
        entry.unpackedSize += std::ssize(bytes);
    return entry;
}

} // namespace kiln::shop
