#include "core/prefab/Part.h"

#include "core/world/World.h"

namespace kiln {

const Value* Part::find(FieldKey key) const
{
    const SceneObject* object = own();
    const Value* value = object ? object->record.find(key) : nullptr;
    if (value && value->type() != Value::Type::Raw)
        return value;
    const Value* inherited = base ? base->find(key) : nullptr;
    return inherited ? inherited : value;
}

bool Part::hasGroup(Name group) const
{
    const SceneObject* object = own();
    return (object && object->record.hasGroup(group)) || (base && base->hasGroup(group));
}

Location Part::locate(FieldKey key) const
{
    const SceneObject* object = own();
    if (base && (!object || (!object->record.find(key) && base->find(key))))
        return base->locate(key);
    return scene->locate(source, key);
}

void Part::applyTo(Object object) const
{
    if (base)
        base->applyTo(object);
    if (const SceneObject* written = own()) {
        for (const Record::Entry& entry : written->record.entries())
            object.set(entry.key, base ? *find(entry.key) : entry.value);
    }
}

void Part::addTo(Record& record) const
{
    if (const SceneObject* written = own()) {
        for (const Record::Entry& entry : written->record.entries()) {
            if (!record.find(entry.key))
                record.add({entry.key, *find(entry.key)});
        }
    }
    if (base)
        base->addTo(record);
}

} // namespace kiln
