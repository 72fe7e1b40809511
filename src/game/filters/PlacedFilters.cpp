#include "game/filters/PlacedFilters.h"

#include <algorithm>

namespace kiln {
namespace {

/// In a saved filter, the id of its source.
const FieldKey savedSourceKey = FieldKey::bare("name");

Record propertiesAndUniformsIn(const Record& record)
{
    Record values;
    for (const Record::Entry& entry : record.entries()) {
        if ((entry.key.isProperty() || entry.key.isUniform()) && !entry.key.isComponent())
            values.add({entry.key, entry.value});
    }
    return values;
}

} // namespace

std::optional<Value> PlacedFilters::Placed::find(FieldKey key) const
{
    if (const Value* value = given.find(key))
        return *value;
    if (source)
        return source.get(key);
    const Value* value = kept.find(key);
    return value ? std::optional(*value) : std::nullopt;
}

void PlacedFilters::place(const Filter& filter, Object source)
{
    remove(filter.pass);
    m_placed[filter.pass] = {filter, source, {}};
}

void PlacedFilters::setEnabled(int pass, bool enabled)
{
    if (const auto placed = m_placed.find(pass); placed != m_placed.end())
        placed->second.filter.enabled = enabled;
    for (const Slot slot : componentsIn(pass))
        m_world->column<Filter>().write(slot).enabled = enabled;
}

void PlacedFilters::remove(int pass)
{
    m_placed.erase(pass);
    for (const Slot slot : componentsIn(pass))
        m_world->column<Filter>().remove(slot);
}

bool PlacedFilters::give(int pass, FieldKey key, const Value& value)
{
    const auto placed = m_placed.find(pass);
    if (placed != m_placed.end())
        placed->second.given.exchange(key, value);
    return placed != m_placed.end();
}

std::vector<Slot> PlacedFilters::componentsIn(int pass) const
{
    const Column<Filter>& filters = m_world->column<Filter>();
    std::vector<Slot> found;
    std::ranges::copy_if(filters.owners(), std::back_inserter(found),
                         [&](Slot slot) { return filters.read(slot).pass == pass; });
    return found;
}

void PlacedFilters::beforeRemoval()
{
    for (auto& [pass, placed] : m_placed) {
        const Object source = placed.source;
        const auto takesSource = [&](Object doomed) {
            return doomed && m_world->isWithin(source.slot(), doomed.slot());
        };
        if (source && std::ranges::any_of(m_world->doomed(), takesSource))
            placed.kept = propertiesAndUniformsIn(source.snapshot());
    }
}

std::vector<Record> PlacedFilters::save() const
{
    const TypeInfo& type = typeOf<Filter>();
    std::vector<Record> records;
    for (const auto& [pass, placed] : m_placed) {
        Record& record = records.emplace_back(placed.kept);
        record.add({FieldKey::component(type.name), true});
        for (const FieldInfo& field : type.fields)
            record.add({{type.name, field.name}, field.get(&placed.filter)});
        if (placed.source)
            record.add({savedSourceKey, placed.source.id().text()});
    }
    return records;
}

void PlacedFilters::restore(const Record& saved)
{
    const TypeInfo& type = typeOf<Filter>();
    Placed placed{.kept = propertiesAndUniformsIn(saved)};
    for (const FieldInfo& field : type.fields) {
        const Value* value = saved.find({type.name, field.name});
        if (const Result<Value> usable = value ? field.coerce(*value) : Error{})
            field.set(&placed.filter, *usable);
    }
    if (const Value* id = saved.find(savedSourceKey); id && id->type() == Value::Type::String)
        placed.source = m_world->find(id->get<std::string>());
    const int pass = placed.filter.pass;
    m_placed[pass] = std::move(placed);
}

} // namespace kiln
