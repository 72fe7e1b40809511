#include "gui/editor/content/project/Relocation.h"

#include "core/base/Text.h"
#include "core/components/ComponentRegistry.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// Where each file goes, by where it is.
using CopyPlan = std::map<fs::path, fs::path>;

Value rewritePaths(Value value, const ProjectFiles& from, const ProjectFiles& to)
{
    const auto rewrite = [&](std::string& path) {
        if (!path.empty() && !path.starts_with(ProjectFiles::libraryPrefix))
            path = to.relative((from.root() / path).lexically_normal());
    };
    if (auto* path = value.getIf<std::string>())
        rewrite(*path);
    else if (auto* paths = value.getIf<StringList>())
        std::ranges::for_each(*paths, rewrite);
    return value;
}

/// Keeps the layout of what lies near `file`, as "../textures/wood.png" does. What lies far off was named by an
/// absolute path, and goes beside the copy, where importers look for it by name.
CopyPlan layOut(const fs::path& file, const std::vector<fs::path>& dependencies)
{
    constexpr std::ptrdiff_t nearLevels = 2;
    const auto levelsUp = [&file](const fs::path& other) {
        return std::ranges::count(other.lexically_relative(file.parent_path()), fs::path(".."));
    };

    std::ptrdiff_t levels = 0;
    for (const fs::path& dependency : dependencies) {
        if (levelsUp(dependency.lexically_normal()) <= nearLevels)
            levels = std::max(levels, levelsUp(dependency.lexically_normal()));
    }
    fs::path top = file.parent_path();
    for (; levels > 0; --levels)
        top = top.parent_path();

    CopyPlan plan{{file, file.lexically_relative(top)}};
    for (const fs::path& dependency : dependencies) {
        const fs::path source = dependency.lexically_normal();
        std::error_code error;
        if (fs::is_regular_file(source, error)) {
            plan.emplace(source, levelsUp(source) <= nearLevels ? source.lexically_relative(top)
                                                                : plan[file].parent_path() / source.filename());
        }
    }
    return plan;
}

bool isFreeFor(const fs::path& source, const fs::path& target)
{
    std::error_code error;
    if (!fs::exists(fs::symlink_status(target, error)))
        return true;
    const Result<std::string> there = readBytes(target);
    const Result<std::string> wanted = readBytes(source);
    return there && wanted && *there == *wanted;
}

Result<> copyUnlessThere(const fs::path& source, const fs::path& target)
{
    std::error_code error;
    if (fs::exists(target, error))
        return {};
    const Result<std::string> bytes = readBytes(source);
    if (!bytes)
        return bytes.error();
    fs::create_directories(target.parent_path(), error);
    if (error)
        return Error{{target.parent_path().string()}, "cannot make this folder: " + error.message()};
    return writeAtomically(target, *bytes);
}

} // namespace

bool isInsideProject(const std::string& relativePath)
{
    const fs::path path(relativePath);
    return !path.empty() && path.is_relative() && *path.begin() != "..";
}

Result<> saveInOtherProject(const Document& document, const ProjectFiles& project, const std::string& scenePath)
{
    Scene scene = document.scene();
    for (const ObjectId id : scene.subtree({})) {
        for (const Record::Entry& entry : document.scene().find(id)->record.entries()) {
            const FieldInfo* field = ComponentRegistry::instance().find(entry.key).field;
            if ((field && field->asset != AssetKind::None) || entry.key.isUniform()) // A uniform's text is an image.
                std::ignore = scene.exchange(id, entry.key, rewritePaths(entry.value, document.files(), project));
        }
    }

    for (const auto& [path, text] : document.unsavedFiles()) {
        if (path == document.scene().file)
            continue;
        if (Result<> written = writeAtomically(document.files().root() / path, text); !written)
            return written;
    }
    return writeAtomically(project.root() / scenePath, canonicalText(scene));
}

Result<fs::path> copyWithDependencies(const fs::path& file, const std::vector<fs::path>& dependencies,
                                      const fs::path& folder)
{
    const fs::path source = file.lexically_normal();
    const CopyPlan layout = layOut(source, dependencies);

    for (int attempt = 1;; ++attempt) {
        const std::string stem = source.stem().string() + (attempt == 1 ? "" : concat('-', attempt));
        CopyPlan plan = layout;
        for (auto& [from, to] : plan)
            to = layout.size() == 1 ? folder / (stem + source.extension().string()) : folder / stem / to;
        if (!std::ranges::all_of(plan, [](const auto& copy) { return isFreeFor(copy.first, copy.second); }))
            continue;

        for (const auto& [from, to] : plan) {
            if (const Result<> copied = copyUnlessThere(from, to); !copied)
                return copied.error();
        }
        return plan.at(source);
    }
}

} // namespace kiln
