#pragma once

#include "core/reflect/FieldKey.h"
#include "core/reflect/TypeBuilder.h"
#include "core/world/Column.h"

#include <deque>

namespace kiln {

struct ComponentType {
    const TypeInfo* type = nullptr;
    std::size_t index = 0; ///< Its place in the registry, in files and among a World's columns.
    std::unique_ptr<ColumnBase> (*makeColumn)() = nullptr;

    FieldKey keyOf(const FieldInfo& field) const { return {type->bareKeys ? Name() : type->name, field.name}; }
};

/// What a FieldKey refers to. Both are null for a property and for an unknown component.
struct ComponentField {
    const ComponentType* component = nullptr;
    const FieldInfo* field = nullptr;
};

/// Every kind of component in this program. It starts with those of `core`; other folders add theirs at start-up,
/// before any scene is loaded and any thread is started.
class ComponentRegistry {
public:
    static ComponentRegistry& instance();

    template <class T> void add()
    {
        const auto makeColumn = []() -> std::unique_ptr<ColumnBase> { return std::make_unique<Column<T>>(); };
        m_all.push_back({&typeOf<T>(), m_all.size(), makeColumn});
    }

    const std::deque<ComponentType>& all() const { return m_all; }
    const ComponentType* find(Name name) const;
    ComponentField find(FieldKey key) const;

private:
    ComponentRegistry();

    std::deque<ComponentType> m_all;
};

/// T must be registered.
template <class T> const ComponentType& componentType()
{
    static const ComponentType& type = *ComponentRegistry::instance().find(typeOf<T>().name);
    return type;
}

} // namespace kiln
