#include "core/prefab/Expansion.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/PrefabLink.h"
#include "core/prefab/PrefabLibrary.h"

namespace kiln {
namespace {

class Expansion {
public:
    Expansion(const Scene& scene, PrefabLibrary* prefabs) : m_scene(&scene), m_prefabs(prefabs) {}

    std::vector<Part> of(ObjectId root)
    {
        const std::vector<ObjectId> ids = m_scene->subtree(root);
        m_expandsInstances = m_prefabs && fitsLimit(ids);
        for (const ObjectId id : ids) {
            const SceneObject& object = *m_scene->find(id);
            const auto parent = m_indices.find(object.parent);
            const bool isTop = id == root || object.parent.empty();
            if (!isTop && parent == m_indices.end())
                continue;
            const std::size_t above = isTop ? Part::noParent : parent->second;
            if (m_prefabs && isOverride(object))
                addOverride(object, above);
            else
                addObject(object, above);
        }
        return std::move(m_parts);
    }

private:
    /// Null if it is no instance, or its prefab cannot be used.
    const Prefab* prefabOf(const SceneObject& object) const
    {
        const std::string_view path = textIn(object.record.find(PrefabLink::prefabKey));
        return path.empty() ? nullptr : m_prefabs->find(path, m_scene->locate(object.id, PrefabLink::prefabKey));
    }

    /// Counting comes first, so that too many objects cost no more than the prefabs that would make them.
    bool fitsLimit(const std::vector<ObjectId>& ids) const
    {
        std::size_t count = ids.size();
        for (const ObjectId id : ids) {
            const SceneObject& object = *m_scene->find(id);
            const Prefab* prefab = isOverride(object) ? nullptr : prefabOf(object);
            count += prefab ? prefab->parts.size() - 1 : 0;
            if (prefab && count > PrefabLibrary::maxObjects) {
                m_prefabs->diagnostics().error(
                    {m_scene->locate(id, PrefabLink::prefabKey),
                     concat("with this instance there would be more than ", PrefabLibrary::maxObjects, " objects")});
                return false;
            }
        }
        return true;
    }

    void addObject(const SceneObject& object, std::size_t parent)
    {
        const std::size_t first = m_parts.size();
        if (!m_scene->children(object.id).empty())
            m_indices[object.id] = first;
        m_parts.push_back({object.id, parent, m_scene, object.id});

        const Prefab* prefab = m_expandsInstances ? prefabOf(object) : nullptr;
        if (!prefab)
            return;
        m_parts.back().base = &prefab->parts.front();
        for (const Part& part : std::span(prefab->parts).subspan(1))
            m_parts.push_back({concat(object.id, '/', part.path), first + part.parent, m_scene, {}, &part});
    }

    void addOverride(const SceneObject& object, std::size_t instance)
    {
        const std::string_view wanted = textIn(object.record.find(PrefabLink::overridesKey));
        if (instance == Part::noParent || !m_parts[instance].base)
            return leaveOut(object, "its parent is not an instance of a prefab");

        const std::string prefix = concat(m_parts[instance].path, '/');
        StringList known;
        for (std::size_t index = instance + 1; index < m_parts.size(); ++index) {
            Part& part = m_parts[index];
            if (!part.base || !part.path.text().starts_with(prefix))
                continue;
            if (known.emplace_back(part.path.text().substr(prefix.size())) != wanted)
                continue;
            if (!part.source.empty())
                return leaveOut(object, concat("'", part.source, "' already overrides '", wanted, "'"));
            part.source = object.id;
            m_indices[object.id] = index;
            return;
        }
        leaveOut(object, concat("the prefab has no part with the id '", wanted, "'"), didYouMean(wanted, known));
    }

    void leaveOut(const SceneObject& object, const std::string& why, const std::string& hint = {})
    {
        m_prefabs->diagnostics().warning({m_scene->locate(object.id, PrefabLink::overridesKey),
                                          concat("this override is kept but has no effect: ", why, hint)});
    }

    const Scene* m_scene;
    PrefabLibrary* m_prefabs;
    bool m_expandsInstances = false;
    std::vector<Part> m_parts;
    std::unordered_map<ObjectId, std::size_t> m_indices; ///< Of the file's objects that have children.
};

} // namespace

std::vector<Part> expand(const Scene& scene, ObjectId root, PrefabLibrary* prefabs)
{
    return Expansion(scene, prefabs).of(root);
}

bool isOverride(const SceneObject& object)
{
    return !textIn(object.record.find(PrefabLink::overridesKey)).empty();
}

} // namespace kiln
