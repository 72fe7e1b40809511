#include "gui/editor/inspector/ObjectSource.h"

#include "core/components/ComponentRegistry.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ObjectMaterial.h"
#include "gui/editor/inspector/ModelRows.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/timeline/ClipDisplay.h"

namespace kiln {

ObjectSource::ObjectSource(Workspace& workspace, PlaySession& play, std::vector<ObjectId> objects)
    : m_workspace(&workspace)
    , m_play(&play)
    , m_objects(std::move(objects))
{
    assert(!m_objects.empty());
}

bool ObjectSource::isChanged(FieldKey key) const
{
    // A running game has every parameter, so only the scene tells which are overridden.
    if (key.isProperty() || key.isUniform()) {
        return std::ranges::any_of(m_objects, [&](ObjectId id) {
            const SceneObject* object = m_workspace->scene().find(id);
            return object && object->record.find(key);
        });
    }
    const auto [component, field] = ComponentRegistry::instance().find(key);
    return field && std::ranges::any_of(m_objects, [&](ObjectId id) {
               if (const SceneObject* object = m_workspace->scene().find(id); object && object->inherited)
                   return object->record.find(key) != nullptr;
               const Value* own = ownValueOf(id, key);
               return own && (component->type->assignedMask || *own != field->defaultValue);
           });
}

bool ObjectSource::isMixed(FieldKey key) const
{
    const std::optional<Value> active = value(key);
    return std::ranges::any_of(m_objects, [&](ObjectId id) { return valueOf(id, key) != active; });
}

/// The game's value and the scene's are each changed from where they are. The parts of a vector that the user left
/// alone then go on in the game, and stay out of the scene.
void ObjectSource::apply(const QString& label, FieldKey key, const Change& change) const
{
    if (m_play->runningValues(object()))
        m_play->apply(label, sceneEdits(key, change), {object(), key, change(value(key).value_or(Value()))});
    else
        m_workspace->apply(label, sceneEdits(key, change));
}

Edits ObjectSource::sceneEdits(FieldKey key, const Change& change) const
{
    const auto [component, field] = ComponentRegistry::instance().find(key);
    const bool removable = field && !component->type->required && !component->type->bareKeys;
    Edits edits;
    for (const ObjectId id : m_objects) {
        const SceneObject* object = m_workspace->scene().find(id);
        if (!object)
            continue;
        const Value shown = valueOf(id, key).value_or(value(key).value_or(Value()));
        const Value* previewed = ClipDisplay::of(*m_workspace).find(id, key);
        const Value stored = valueOrDefault(previewed ? previewed : object->find(key), id, key).value_or(shown);
        std::optional<Value> changed = change(stored.type() == shown.type() ? stored : shown);
        // A component is there while any of its keys is, and must outlast the reset of its only field.
        if (removable && !changed && !component->type->assignedMask && object->record.hasGroup(key.group))
            edits.push_back(addComponent(id, key.group));
        edits.emplace_back(SetField{id, key, std::move(changed)});
    }
    return edits;
}

/// Taking a drag back gives the game the scene's value, which is not where the drag began.
void ObjectSource::dragCancelled(FieldKey key, const Value& before) const
{
    if (m_play->runningValues(object()) && value(key) != before)
        m_play->setRunningValue({object(), key, before});
}

std::optional<Value> ObjectSource::valueOf(ObjectId id, FieldKey key) const
{
    return m_workspace->scene().find(id) ? valueOrDefault(ownValueOf(id, key), id, key) : std::nullopt;
}

std::optional<Value> ObjectSource::valueOrDefault(const Value* own, ObjectId id, FieldKey key) const
{
    if (own && own->type() != Value::Type::Raw)
        return *own;
    if (key.isProperty()) {
        for (const auto& [name, value] : modelPropertiesOf(*m_workspace, id)) {
            if (name == key.field)
                return value;
        }
    }
    const auto [component, field] = ComponentRegistry::instance().find(key);
    if (!field)
        return {};
    if (component != &componentType<Material>())
        return field->defaultValue;
    const Material drawn = drawnMaterial(*m_workspace, id);
    return field->get(&drawn);
}

const Value* ObjectSource::ownValueOf(ObjectId id, FieldKey key) const
{
    if (const Value* previewed = ClipDisplay::of(*m_workspace).find(id, key))
        return previewed;
    const SceneObject* object = m_workspace->scene().find(id);
    const Record* running = m_play->runningValues(id);
    return running ? running->find(key) : object ? object->find(key) : nullptr;
}

} // namespace kiln
