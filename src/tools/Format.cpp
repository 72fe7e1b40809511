#include "tools/Format.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Material.h"
#include "core/files/FileIo.h"
#include "core/files/TextSlips.h"
#include "core/formats/ClipFile.h"
#include "core/formats/GraphFile.h"
#include "core/formats/SceneFile.h"
#include "core/formats/SettingsFile.h"
#include "core/formats/TerrainFile.h"
#include "core/graph/code/SurfaceGenerator.h"
#include "core/project/PackageFolders.h"
#include "core/project/Project.h"
#include "core/textures/TextureSettings.h"
#include "logic/CheckLogic.h"
#include "tools/ProjectListing.h"

#include <algorithm>

namespace kiln {
namespace {

bool canFormat(const std::string& path)
{
    const AssetKind kind = assetKindOf(path);
    return path == Project::fileName || kind == AssetKind::Scene || kind == AssetKind::Material
           || kind == AssetKind::Logic || kind == AssetKind::Clip || kind == AssetKind::Terrain || isTextureFile(path)
           || isGraphFile(path);
}

/// Whether it starts with "packages/NAME/".
bool isInPackage(const std::string& path)
{
    const std::string prefix = concat(packagesFolder, '/');
    return path.starts_with(prefix) && path.find('/', prefix.size() + 1) != std::string::npos;
}

Result<std::string> canonicalForm(const std::string& path, const std::string& text, Diagnostics& diagnostics)
{
    const AssetKind kind = assetKindOf(path);
    if (kind == AssetKind::Logic) {
        if (const std::optional<Diagnostic> slip = findSlip(text, {path, 1}, CommentStyle::Hash))
            diagnostics.report(*slip);
        return formatLogic(text, {path, 1});
    }
    if (kind == AssetKind::Clip) {
        const Result<keyframes::Clip> clip = keyframes::parseClip(text, path);
        return clip ? Result<std::string>(canonicalText(*clip)) : clip.error();
    }
    if (isGraphFile(path)) {
        const Result<Graph> graph = parseGraph(text, path);
        if (!graph)
            return graph.error();
        for (const GraphFault& fault : generateSurface(*graph).faults)
            diagnostics.report(fault.diagnostic);
        return canonicalText(*graph);
    }
    if (kind == AssetKind::Terrain) {
        const Result<Heightmap> map = parseTerrain(text, path, diagnostics);
        return map ? Result<std::string>(terrainText(*map, text)) : map.error();
    }
    if (kind == AssetKind::Scene) {
        const Result<Scene> scene = parseScene(text, path, diagnostics);
        return scene ? Result<std::string>(canonicalText(*scene)) : scene.error();
    }
    const TypeInfo& type = kind == AssetKind::Material ? typeOf<Material>()
                           : isTextureFile(path)       ? typeOf<TextureSettings>()
                                                       : typeOf<ProjectSettings>();
    const Result<SettingsFile> settings = SettingsFile::parse(type, text, path, diagnostics);
    return settings ? Result<std::string>(settings->canonicalText()) : settings.error();
}

Result<> formatFile(const ProjectFiles& files, const std::string& path, Diagnostics& diagnostics)
{
    const Result<std::string> old = files.readText(path);
    if (!old)
        return old.error();
    Diagnostics own([&diagnostics](const Diagnostic& each) { diagnostics.report(each); });
    const Result<std::string> text = canonicalForm(path, *old, own);
    if (!text)
        return text.error();
    const Result<std::string> bytes = readBytes(files.root() / path);
    if (!bytes)
        return bytes.error();
    return own.hasErrors() || *text == *bytes ? Result<>() : writeAtomically(files.root() / path, *text);
}

} // namespace

void formatFiles(const std::filesystem::path& path, Diagnostics& diagnostics)
{
    const Result<ProjectListing> listing = ProjectListing::of(path);
    if (!listing)
        return diagnostics.error(listing.error());
    StringList paths;
    std::ranges::copy_if(listing->paths, std::back_inserter(paths), canFormat);
    if (paths.empty())
        return diagnostics.error(
            {{path.string()}, "there is no scene, prefab, material, graph, logic set or project.kiln here"});
    // The shop would take a package's rewritten files for the user's own work.
    if (!isInPackage(listing->files.relative(path) + '/'))
        std::erase_if(paths, isInPackage);
    if (paths.empty())
        return diagnostics.error({{path.string()}, "packages are left as they came; name one's folder to format it"});
    listing->files.types();
    for (const std::string& each : paths) {
        if (const Result<> done = formatFile(listing->files, each, diagnostics); !done)
            diagnostics.error(done.error());
    }
}

} // namespace kiln
