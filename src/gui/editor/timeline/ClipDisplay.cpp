#include "gui/editor/timeline/ClipDisplay.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"

namespace kiln {

ClipDisplay& ClipDisplay::of(Workspace& workspace)
{
    return workspace.stage().world().service<ClipDisplay>();
}

void ClipDisplay::preview(SceneInstance& instance, ObjectId object, Record values, Keyer keyer)
{
    restoreAllBut(object == m_object ? values : Record());
    m_instance = &instance;
    m_object = object;
    m_values = std::move(values);
    m_keyer = std::move(keyer);
    if (const Object shown = m_world->find(object)) {
        for (const Record::Entry& entry : m_values.entries())
            shown.set(entry.key, entry.value);
    }
}

void ClipDisplay::endPreview()
{
    restoreAllBut({});
    m_instance = nullptr;
    m_values = {};
    m_keyer = {};
}

void ClipDisplay::restoreAllBut(const Record& kept)
{
    const Object shown = m_instance ? m_world->find(m_object) : Object();
    const Part* origin = shown ? m_instance->originOf(shown.slot()) : nullptr;
    if (!origin || !origin->scene)
        return;
    for (const Record::Entry& entry : m_values.entries()) {
        if (!kept.find(entry.key)) // Following an edit takes the value from the scene, and not from the edit.
            m_instance->follow(*origin->scene, SetField{m_object, entry.key});
    }
}

const Value* ClipDisplay::find(ObjectId object, FieldKey key) const
{
    return object == m_object ? m_values.find(key) : nullptr;
}

std::optional<Edits> ClipDisplay::asKeys(const Edits& edits) const
{
    if (!isPreviewing())
        return std::nullopt;
    Edits others;
    Record keyed;
    for (const Edit& edit : edits) {
        const auto* set = std::get_if<SetField>(&edit);
        if (!set) // A new parent, say, comes with a new Transform that is meant for the object itself.
            return std::nullopt;
        const Value* shown = set->value ? find(set->object, set->key) : nullptr;
        const Result<Value> value = shown ? coerceObjectValue(set->key, *set->value) : Error();
        if (value && (value->type() == shown->type() || (value->number() && shown->number())))
            keyed.exchange(set->key, *value);
        else
            others.push_back(edit);
    }
    if (keyed.entries().empty())
        return std::nullopt;
    others.push_back(m_keyer(keyed));
    return others;
}

} // namespace kiln
