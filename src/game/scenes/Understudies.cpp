#include "game/scenes/Understudies.h"

#include "core/base/Diagnostics.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/project/ExportNote.h"
#include "core/project/ProjectFiles.h"
#include "core/reflect/TypeInfo.h"
#include "logic/run/ObjectIndex.h"

#include <algorithm>

namespace kiln {
namespace {

bool answersTo(const Part& part, const std::string& key, bool isTag)
{
    const Value* value = part.find(FieldKey::bare(isTag ? "tags" : "name"));
    const StringList* tags = value ? value->getIf<StringList>() : nullptr;
    return tags ? std::ranges::count(*tags, key) > 0 : value && *value == Value(key);
}

bool outlivesScene(const std::vector<Part>& parts, std::size_t index)
{
    for (; index != Part::noParent; index = parts[index].parent) {
        if (const Value* value = parts[index].find({"Life", "persistent"}); value && *value == Value(true))
            return true;
    }
    return false;
}

} // namespace

bool Understudies::include(const std::string& key, logic::Sought sought, const std::string& user)
{
    const auto [answer, isNew] = m_answers.try_emplace({key, sought, user}, false);
    if (!isNew)
        return answer->second;
    if (!m_paths)
        m_paths = findSceneFiles(*m_files);

    Diagnostics unheard; // A file's faults are reported when it is used.
    PrefabLibrary prefabs(*m_files, unheard);
    const auto holdsIt = [&](const std::string& path) {
        const Result<std::string> text = m_files->readText(path);
        const Result<Scene> scene = text ? parseScene(*text, path, unheard) : text.error();
        const std::vector<Part> parts = scene ? expand(*scene, {}, &prefabs) : std::vector<Part>();
        const bool allCount = sought == logic::Sought::Addressee || isPrefabFile(path) || isPrefabFile(user);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (answersTo(parts[index], key, sought == logic::Sought::Tag) && (allCount || outlivesScene(parts, index)))
                return true;
        }
        return false;
    };
    return answer->second = std::ranges::any_of(*m_paths, holdsIt);
}

StringList findSceneFiles(const ProjectFiles& files)
{
    namespace fs = std::filesystem;
    constexpr int maxEntries = 20'000;
    StringList paths;
    std::error_code fault;
    fs::recursive_directory_iterator entry(files.root(), fs::directory_options::skip_permission_denied, fault);
    for (int seen = 0; !fault && entry != fs::end(entry) && seen < maxEntries; entry.increment(fault), ++seen) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.') || (entry->is_directory(fault) && ExportNote::isIn(entry->path())))
            entry.disable_recursion_pending();
        else if (assetKindOf(name) == AssetKind::Scene)
            paths.push_back(files.relative(entry->path()));
    }
    std::ranges::sort(paths, {}, [](const std::string& path) { return std::pair(!isPrefabFile(path), path); });
    return paths;
}

} // namespace kiln
