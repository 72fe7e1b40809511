#include "core/components/Identity.h"
#include "core/components/Uniforms.h"
#include "core/scene/Record.h"
#include "core/world/World.h"

namespace kiln {

ObjectId Object::id() const
{
    return m_world->idOf(m_slot);
}

const std::string& Object::name() const
{
    return read<Identity>().name;
}

const std::string& Object::label() const
{
    return name().empty() ? id().text() : name();
}

Object Object::parent() const
{
    return m_world->at(m_world->parentOf(m_slot));
}

std::optional<Value> Object::get(FieldKey key) const
{
    if (key.isProperty()) {
        const Column<Value>* values = m_world->findProperty(key.field);
        return values && values->has(m_slot) ? std::optional(values->read(m_slot)) : std::nullopt;
    }
    if (key.isUniform()) {
        const Value* value = find<Uniforms>() ? read<Uniforms>().find(key.field) : nullptr;
        return value ? std::optional(*value) : std::nullopt;
    }
    const auto [component, field] = ComponentRegistry::instance().find(key);
    const void* instance = field ? m_world->column(*component).findErased(m_slot) : nullptr;
    return instance ? std::optional(field->get(instance)) : std::nullopt;
}

void Object::set(FieldKey key, const std::optional<Value>& value) const
{
    const Value* usable = value && value->type() != Value::Type::Raw ? &*value : nullptr;
    if (key.isProperty()) {
        if (usable && !key.isComponent())
            m_world->property(key.field).ensure(m_slot) = *usable;
        else
            m_world->property(key.field).remove(m_slot);
        return;
    }
    if (key.isUniform()) {
        if (!key.isComponent())
            write<Uniforms>().set(key.field, usable);
        else if (!value)
            m_world->column<Uniforms>().remove(m_slot);
        return;
    }

    const auto [component, field] = ComponentRegistry::instance().find(key);
    if (!component)
        return;
    ColumnBase& column = m_world->column(*component);
    if (field && (value || column.has(m_slot)))
        component->type->assign(column.ensureErased(m_slot), *field, usable);
    else if (value)
        column.ensureErased(m_slot);
    else if (key.isComponent() && !component->type->required)
        column.remove(m_slot);
}

Record Object::snapshot() const
{
    Record record;
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        const void* instance = m_world->column(component).findErased(m_slot);
        if (!instance)
            continue;
        if (!component.type->bareKeys)
            record.add({FieldKey::component(component.type->name), true});
        for (const FieldInfo& field : component.type->fields) {
            if (component.type->isAssigned(instance, field))
                record.add({component.keyOf(field), field.get(instance)});
        }
    }
    if (const auto* uniforms = find<Uniforms>()) {
        for (const auto& [name, value] : uniforms->entries)
            record.add({FieldKey::uniform(name), value});
    }
    for (const Name name : m_world->propertyNames()) {
        if (const Value* value = m_world->property(name).find(m_slot))
            record.add({FieldKey::property(name), *value});
    }
    return record;
}

} // namespace kiln
