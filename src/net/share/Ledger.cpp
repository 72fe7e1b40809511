#include "net/share/Ledger.h"

#include "core/components/Animation.h"
#include "core/components/Transform.h"
#include "core/components/Uniforms.h"
#include "core/components/Velocity.h"
#include "core/prefab/Part.h"
#include "net/share/Networked.h"

#include <algorithm>

namespace kiln::net {

void Ledger::watch(Object object)
{
    m_pages.ensure(object.slot()) = {object, object.snapshot()};
}

void Ledger::read(double seconds, const Listener& listener)
{
    struct Written {
        Slot slot;
        const ComponentType* component;
        Name property;
    };
    std::vector<Written> all;
    const auto gather = [&](const ChangeSet& changes, ChangeSet::Reader& reader, const ComponentType* component,
                            Name property) {
        changes.drain(reader, [&](Slot slot) {
            if (const Page* page = m_pages.find(slot); page && page->object)
                all.push_back({slot, component, property});
            else
                m_pages.remove(slot);
        });
    };
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        m_componentReaders.resize(std::max(m_componentReaders.size(), component.index + 1));
        if (&component != &componentType<Transform>() && &component != &componentType<Velocity>())
            gather(m_world.column(component).changes(), m_componentReaders[component.index], &component, {});
    }
    const std::vector<Name>& names = m_world.propertyNames();
    m_propertyReaders.resize(names.size());
    for (std::size_t index = 0; index < names.size(); ++index)
        gather(m_world.property(names[index]).changes(), m_propertyReaders[index], nullptr, names[index]);

    std::ranges::stable_sort(all, {}, &Written::slot);
    for (const auto& [slot, component, property] : all) {
        Page& page = m_pages.write(slot);
        if (component)
            readComponent(page, *component, seconds, listener);
        else
            note(page, FieldKey::property(property), page.object.get(FieldKey::property(property)), listener);
    }
}

void Ledger::readComponent(Page& page, const ComponentType& component, double seconds, const Listener& listener) const
{
    const Object object = page.object;
    if (&component == &componentType<Uniforms>()) {
        std::vector<FieldKey> keys;
        for (const Record::Entry& entry : page.values.entries()) {
            if (entry.key.isUniform())
                keys.push_back(entry.key);
        }
        for (const auto& [name, value] : object.find<Uniforms>() ? object.read<Uniforms>().entries : Uniforms().entries)
            keys.push_back(FieldKey::uniform(name));
        for (const FieldKey key : keys)
            note(page, key, object.get(key), listener);
        return;
    }

    // Each machine moves an animation on by itself, so only a jump in its time is news.
    static const FieldKey timeKey{"Animation", "time"};
    const Animation* animation = &component == &componentType<Animation>() ? object.find<Animation>() : nullptr;
    if (const Value* before = animation ? page.values.find(timeKey) : nullptr) {
        if (std::abs(*before->number() + animation->speed * seconds - animation->time) < 0.06)
            page.values.exchange(timeKey, animation->time);
    }

    const TypeInfo& type = *component.type;
    const void* instance = m_world.column(component).findErased(object.slot());
    const FieldKey whole = FieldKey::component(type.name);
    const bool wasThere = page.values.find(whole) != nullptr;
    if (!type.bareKeys && instance)
        note(page, whole, true, listener);
    for (const FieldInfo& field : type.fields) {
        const FieldKey key = component.keyOf(field);
        if (instance && !wasThere && !type.bareKeys && !type.assignedMask) // A new one has its defaults anywhere.
            page.values.exchange(key, field.defaultValue);
        const bool isSet = instance && type.isAssigned(instance, field);
        note(page, key, isSet ? std::optional(field.get(instance)) : std::nullopt, listener);
    }
    if (!type.bareKeys && !instance)
        note(page, whole, std::nullopt, listener);
}

void Ledger::note(Page& page, FieldKey key, std::optional<Value> value, const Listener& listener)
{
    if (const Value* known = page.values.find(key); known ? value == *known : !value)
        return;
    const std::optional<Value> before = page.values.exchange(key, value);
    if (listener && Networked::of(page.object).shares(key))
        listener(page.object, {key, std::move(value)}, before);
}

std::optional<Value> givenBy(const Part* origin, FieldKey key)
{
    if (key.isComponent())
        return origin && origin->hasGroup(key.group) ? std::optional<Value>(true) : std::nullopt;
    const Value* value = origin ? origin->find(key) : nullptr;
    return value ? std::optional(*value) : std::nullopt;
}

Changes departuresOf(Object object, const Part* origin)
{
    const Networked& settings = Networked::of(object);
    const Record now = object.snapshot();
    Changes departures;
    for (const Record::Entry& entry : now.entries()) {
        std::optional<Value> given = givenBy(origin, entry.key);
        const auto [component, field] = ComponentRegistry::instance().find(entry.key);
        if (!given && field && !component->type->assignedMask)
            given = field->defaultValue;
        if (given != entry.value && settings.shares(entry.key))
            departures.push_back({entry.key, entry.value});
    }

    Record given;
    if (origin)
        origin->addTo(given);
    for (const Record::Entry& entry : given.entries()) {
        const ComponentType* component = ComponentRegistry::instance().find(entry.key).component;
        const bool isGone = component && !component->type->bareKeys && !now.find(FieldKey::component(entry.key.group));
        const Change removal{isGone ? FieldKey::component(entry.key.group) : entry.key};
        if (!now.find(removal.key) && entry.value.type() != Value::Type::Raw && settings.shares(removal.key)
            && std::ranges::count(departures, removal) == 0)
            departures.push_back(removal);
    }
    return departures;
}

} // namespace kiln::net
