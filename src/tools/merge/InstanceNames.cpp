#include "tools/merge/InstanceNames.h"

#include "core/components/PrefabLink.h"
#include "core/prefab/Expansion.h"
#include "core/scene/Scene.h"

#include <filesystem>

namespace kiln {

void nameInstances(Scene& scene)
{
    for (const ObjectId id : scene.subtree({})) {
        const SceneObject& object = *scene.find(id);
        if (object.inherited || object.record.find(ObjectKey::name))
            continue;
        const Value* prefab = object.record.find(PrefabLink::prefabKey);
        std::string name;
        if (const auto* path = prefab ? prefab->getIf<std::string>() : nullptr)
            name = std::filesystem::path(path->substr(path->find(':') + 1)).stem().string(); // Without "kiln:".
        else if (isOverride(object) && !object.parent.empty())
            name = "part of " + scene.find(object.parent)->label();
        if (!name.empty())
            scene.setInherited(id, std::make_shared<const Record>(Record{{ObjectKey::name, name}}));
    }
}

} // namespace kiln
