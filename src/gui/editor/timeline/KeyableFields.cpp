#include "gui/editor/timeline/KeyableFields.h"

#include "core/components/Mesh.h"
#include "core/glsl/MaterialAccess.h"
#include "core/keyframes/Channel.h"
#include "game/draw/Stage.h"
#include "gui/editor/DisplayName.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ObjectMaterial.h"
#include "gui/editor/timeline/ClipDisplay.h"

namespace kiln {

std::vector<FieldKey> keyableFieldsOf(Workspace& workspace, ObjectId object)
{
    World& world = workspace.stage().world();
    const Object shown = world.find(object);
    std::vector<FieldKey> keys;
    if (!shown)
        return keys;
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        const bool overridesMesh = &component == &componentType<Material>() && shown.find<Mesh>();
        if (!overridesMesh && !world.column(component).has(shown.slot()))
            continue;
        for (const FieldInfo& field : component.type->fields) {
            if (keyframes::findKeyable(component.keyOf(field)))
                keys.push_back(component.keyOf(field));
        }
    }
    for (const Name name : world.propertyNames()) {
        if (world.property(name).has(shown.slot()))
            keys.push_back(FieldKey::property(name));
    }
    for (const MaterialInfo& material : MaterialAccess::of(world)->describe(shown)) {
        for (const Uniforms::Entry& entry : material.uniforms.entries) {
            if (std::ranges::count(keys, FieldKey::uniform(entry.name)) == 0)
                keys.push_back(FieldKey::uniform(entry.name));
        }
    }
    // Bare keys, such as the object's name, are seldom animated, so they come last.
    std::ranges::stable_partition(keys, [](FieldKey key) { return !key.group.empty(); });
    return keys;
}

std::optional<Value> shownValueOf(Workspace& workspace, ObjectId object, FieldKey key)
{
    const Object shown = workspace.stage().world().find(object);
    if (!shown)
        return std::nullopt;
    if (const Value* previewed = ClipDisplay::of(workspace).find(object, key))
        return *previewed;
    // The scene has an angle as it was typed, where the World cannot tell 360 from 0.
    const SceneObject* written = workspace.inScratch() ? nullptr : workspace.scene().find(object);
    if (const Value* own = written ? written->find(key) : nullptr; own && own->type() != Value::Type::Raw)
        return *own;
    if (key.isUniform())
        return uniformOf(shown, key.field);
    const auto [component, field] = ComponentRegistry::instance().find(key);
    if (field && component == &componentType<Material>() && field->asset == AssetKind::None) {
        const Material drawn = drawnMaterial(workspace, object);
        return field->get(&drawn);
    }
    return field ? shown.get(key).value_or(field->defaultValue) : shown.get(key);
}

QString trackTitle(FieldKey key)
{
    if (key.isProperty() || key.isUniform())
        return toQt(key.field);
    if (key.group.empty() || key.group == Name("Transform"))
        return displayName(key.field);
    return displayName(key.group) + ' ' + displayName(key.field);
}

} // namespace kiln
