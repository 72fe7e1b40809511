#include "core/prefab/Overrides.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/PrefabLink.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"

#include <algorithm>

namespace kiln {
namespace {

const std::string& linkText(const SceneObject& object, FieldKey key)
{
    return textIn(object.record.find(key));
}

ObjectId overrideOf(const Scene& scene, ObjectId instance, const std::string& part)
{
    const std::vector<ObjectId>& children = scene.children(instance);
    const auto found = std::ranges::find(
        children, part, [&scene](ObjectId id) { return linkText(*scene.find(id), PrefabLink::overridesKey); });
    return found == children.end() ? ObjectId() : *found;
}

/// What stands for a part in the prefab's own file. A part of a nested instance may have to get an override.
ObjectId placeOfPart(Scene& prefab, const std::string& part)
{
    if (prefab.find(part))
        return part;
    const std::size_t slash = part.find('/');
    const ObjectId nested = part.substr(0, slash);
    if (slash == std::string::npos || !prefab.find(nested))
        return {};
    if (const ObjectId known = overrideOf(prefab, nested, part.substr(slash + 1)); !known.empty())
        return known;
    const ObjectId added = generateObjectId();
    return prefab.insert({added, nested, {{PrefabLink::overridesKey, part.substr(slash + 1)}}}) ? added : ObjectId();
}

} // namespace

const SceneObject* instanceOf(const Scene& scene, ObjectId id)
{
    const SceneObject* object = scene.find(id);
    while (object && isOverride(*object))
        object = scene.find(object->parent);
    return object && !linkText(*object, PrefabLink::prefabKey).empty() ? object : nullptr;
}

std::vector<FieldKey> overriddenKeys(const SceneObject& object)
{
    std::vector<FieldKey> own{PrefabLink::prefabKey, PrefabLink::overridesKey};
    if (!isOverride(object))
        own.insert(own.end(), {ObjectKey::name, ObjectKey::position, ObjectKey::rotation});
    std::vector<FieldKey> keys;
    for (const Record::Entry& entry : object.record.entries()) {
        const bool addsNothing =
            entry.key.isComponent() && object.inherited && object.inherited->hasGroup(entry.key.group);
        if (object.inherited && !addsNothing && std::ranges::find(own, entry.key) == own.end())
            keys.push_back(entry.key);
    }
    return keys;
}

Edits exposeParts(const Scene& scene, ObjectId instance, PrefabLibrary& prefabs)
{
    const Result<const Prefab*> prefab = prefabs.find(linkText(*scene.find(instance), PrefabLink::prefabKey));
    if (!prefab)
        return {};
    Edits edits;
    for (const Part& part : std::span((*prefab)->parts).subspan(1)) {
        if (overrideOf(scene, instance, part.path.text()).empty())
            edits.emplace_back(
                AddObjects{{{generateObjectId(), instance, {{PrefabLink::overridesKey, part.path.text()}}}}});
    }
    return edits;
}

Result<Edits> applyOverrides(const Document& document, ObjectId id, std::span<const FieldKey> keys)
{
    const Scene& scene = document.scene();
    const SceneObject* instance = instanceOf(scene, id);
    if (!instance)
        return Error{scene.locate(id, {}), "this is no part of a prefab's instance"};
    std::string part;
    for (const SceneObject* each = scene.find(id); each != instance; each = scene.find(each->parent))
        part = concat(linkText(*each, PrefabLink::overridesKey), part.empty() ? "" : "/", part);

    const std::string path = linkText(*instance, PrefabLink::prefabKey);
    const Result<std::string> text = document.text(path);
    Diagnostics ignored; // Its faults were said when the instance was made.
    Result<Scene> prefab = text ? parseScene(*text, path, ignored) : text.error();
    if (!prefab)
        return prefab.error();
    const bool isRoot = part.empty() && prefab->size() > 0;
    const ObjectId target = isRoot ? prefab->children({}).front() : placeOfPart(*prefab, part);
    if (target.empty())
        return Error{{path}, concat("the prefab has no part with the id '", part, "'")};

    Edits resets;
    for (const FieldKey key : keys) {
        const Value* value = scene.find(id)->record.find(key);
        if (!value)
            continue;
        if (const Result<std::optional<Value>> set = prefab->exchange(target, key, *value); !set)
            return set.error();
        resets.emplace_back(SetField{id, key, {}});
    }
    Edits edits{SetFileText{path, canonicalText(*prefab)}};
    std::ranges::move(resets, std::back_inserter(edits));
    return edits;
}

} // namespace kiln
