#include "tools/merge/Content.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Material.h"
#include "core/formats/SceneFile.h"
#include "core/project/Project.h"
#include "core/textures/TextureSettings.h"
#include "tools/merge/InstanceNames.h"
#include "tools/merge/Statements.h"

#include <algorithm>
#include <map>

namespace kiln::merging {
namespace {

const TypeInfo& settingsTypeOf(FileKind kind)
{
    if (kind == FileKind::Project)
        return typeOf<ProjectSettings>();
    return kind == FileKind::Texture ? typeOf<TextureSettings>() : typeOf<Material>();
}

template <class T> Result<Content> asContent(Result<T> read)
{
    return read ? Result<Content>(std::move(*read)) : read.error();
}

/// How many of the keys mean something in a kind of file.
std::ptrdiff_t knownKeys(const Record& record, FileKind kind)
{
    return std::ranges::count_if(record.entries(), [kind](const Record::Entry& entry) {
        return settingsTypeOf(kind).find(entry.key.text())
               || (kind == FileKind::Project && entry.key == SettingsFile::actionKey(entry.key.field));
    });
}

} // namespace

std::optional<FileKind> kindOfPath(std::string_view path)
{
    if (lowerCase(path).ends_with(".kiln"))
        return FileKind::Project;
    if (isTextureFile(path))
        return FileKind::Texture;
    switch (assetKindOf(path)) {
    case AssetKind::Scene: return FileKind::Scene;
    case AssetKind::Logic: return FileKind::Logic;
    case AssetKind::Material: return FileKind::Material;
    default: return std::nullopt;
    }
}

Result<FileKind> kindOfFile(const std::string& path, std::initializer_list<std::string_view> texts)
{
    if (const std::optional<FileKind> kind = kindOfPath(path))
        return *kind;
    // The usual spelling, which spares a large scene from being parsed twice.
    if (std::ranges::any_of(texts, [](std::string_view text) { return text.find("\n[objects.") != std::string::npos; }))
        return FileKind::Scene;

    std::map<FileKind, std::ptrdiff_t> votes{{FileKind::Material, 0}, {FileKind::Texture, 0}, {FileKind::Project, 0}};
    bool isAllLogic = true;
    for (const std::string_view text : texts) {
        const Result<logic::Syntax> syntax = parseLogic(text, path);
        if (syntax && !syntax->statements.empty())
            return FileKind::Logic;
        isAllLogic = isAllLogic && syntax;
        Diagnostics unheard;
        const Result<Scene> scene = parseScene(text, path, unheard);
        if (!scene)
            continue;
        if (scene->size() > 0)
            return FileKind::Scene;
        if (scene->header.hasGroup("nodes") || scene->header.hasGroup("tracks"))
            return Error{{path}, "graphs and clips are not merged by their meaning"};
        for (auto& [kind, count] : votes)
            count += knownKeys(scene->header, kind);
    }
    if (isAllLogic) // There are only comments.
        return FileKind::Logic;
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

Result<Content> parseContent(FileKind kind, std::string_view text, const std::string& file)
{
    Diagnostics unheard;
    if (kind == FileKind::Scene) {
        Result<Scene> scene = parseScene(text, file, unheard);
        if (scene)
            nameInstances(*scene);
        return asContent(std::move(scene));
    }
    if (kind == FileKind::Logic)
        return asContent(parseLogic(text, file));
    return asContent(SettingsFile::parse(settingsTypeOf(kind), text, file, unheard));
}

std::vector<MergeConflict> conflictsOfText(FileKind kind, std::string_view text, const std::string& file)
{
    if (!mayHoldConflicts(text))
        return {};
    if (kind == FileKind::Logic)
        return conflictsOfLogic(text, {file, 1});
    const Result<Content> content = parseContent(kind, text, file);
    if (!content)
        return {};
    const auto* scene = std::get_if<Scene>(&*content);
    return scene ? conflictsOf(*scene) : conflictsOf(std::get<SettingsFile>(*content).record, file);
}

} // namespace kiln::merging
