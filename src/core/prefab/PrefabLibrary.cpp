#include "core/prefab/PrefabLibrary.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/PrefabLink.h"
#include "core/files/FileLimits.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "core/project/ProjectFiles.h"

#include <algorithm>

namespace kiln {

bool isPrefabFile(std::string_view path)
{
    return lowerCase(path).ends_with(".prefab");
}

Result<const Prefab*> PrefabLibrary::find(Name path)
{
    if (const auto known = m_byPath.find(path); known != m_byPath.end())
        return known->second.prefab;
    const std::string file = m_files->identify(path.text());
    if (const auto first = std::ranges::find(m_open, file); first != m_open.end())
        return Error{{file}, concat("it holds itself: ", join(std::span(first, m_open.end()), " -> "), " -> ", file)};
    if (m_open.size() == limits::prefabLevels)
        return Error{{file}, concat("prefabs within prefabs go at most ", limits::prefabLevels, " levels deep")};

    const Result<std::string> text = m_files->readText(path.text());
    m_open.push_back(file);
    Result<const Prefab*> prefab = load(file, text);
    m_open.pop_back();
    m_byPath.emplace(path, File{prefab, text ? *text : std::string()});
    return prefab;
}

const Prefab* PrefabLibrary::find(Name path, const Location& user)
{
    if (!m_byPath.contains(path)) // For its warning about letter case.
        std::ignore = m_files->resolve(path.text(), user, *m_diagnostics);
    const Result<const Prefab*> prefab = find(path);
    if (prefab)
        return *prefab;
    const Error& fault = prefab.error();
    m_diagnostics->error(fault.location.line > 0 ? fault : Error{user, "cannot load the prefab " + fault.text()});
    return nullptr;
}

Result<const Prefab*> PrefabLibrary::load(const std::string& file, const Result<std::string>& text)
{
    if (!isPrefabFile(file))
        return Error{{file}, "its name must end in .prefab"};
    Result<Scene> scene = text ? parseScene(*text, file, *m_diagnostics) : text.error();
    if (!scene)
        return scene.error();
    const std::vector<ObjectId>& roots = scene->children({});
    if (roots.size() > 1) {
        return Error{scene->locate(roots[1], {}),
                     concat("a prefab has one root, so '", roots[1], "' needs a parent, such as '", roots[0], "'")};
    }
    // Those that it holds are read first, since any number of small files could each repeat a large one.
    for (const ObjectId id : scene->subtree({})) {
        if (const std::string& path = textIn(scene->find(id)->record.find(PrefabLink::prefabKey)); !path.empty())
            find(path, scene->locate(id, PrefabLink::prefabKey));
    }
    std::size_t objects = 0;
    for (const auto& [path, known] : m_byPath)
        objects += known.prefab ? (*known.prefab)->parts.size() : 0;
    if (objects > maxObjects)
        return Error{{file}, concat("the prefabs in use already have more than ", maxObjects, " objects together")};

    Prefab& prefab = m_prefabs.emplace_back(Prefab{std::move(*scene)});
    prefab.parts = expand(prefab.scene, {}, this);
    if (prefab.parts.empty())
        return Error{{file}, "it has no object"};
    return &prefab;
}

bool PrefabLibrary::reloadChanged()
{
    const bool changed = std::ranges::any_of(m_byPath, [this](const auto& entry) {
        const Result<std::string> text = m_files->readText(entry.first.text());
        return (text ? *text : std::string()) != entry.second.text;
    });
    if (changed)
        m_byPath.clear();
    return changed;
}

} // namespace kiln
