#pragma once

#include "core/reflect/Catalogue.h"
#include "core/reflect/FieldKey.h"
#include "core/reflect/TypeBuilder.h"
#include "core/world/Column.h"

namespace kiln {

struct ComponentType {
    const TypeInfo* type = nullptr;
    std::size_t index = 0; ///< Its place in files and among a World's columns. All that have its name share it.
    std::unique_ptr<ColumnBase> (*makeColumn)() = nullptr;

    FieldKey keyOf(const FieldInfo& field) const { return {type->bareKeys ? Name() : type->name, field.name}; }
    bool hides(const ComponentType& other) const { return index == other.index; }
};

/// What a FieldKey refers to. Both are null for a property and for an unknown component.
struct ComponentField {
    const ComponentType* component = nullptr;
    const FieldInfo* field = nullptr;
};

/// Every kind of component in this program. It starts with those of `core`; other folders add theirs at start-up,
/// and a project's own come and go with its ProjectTypes.
class ComponentRegistry {
public:
    static ComponentRegistry& instance();

    template <class T> void add() { m_all.add({&typeOf<T>(), indexFor(typeOf<T>().name), makeColumnOf<T>}); }

    /// For a type whose instances are DeclaredValues, and that lasts as long as the program.
    const ComponentType& declare(const TypeInfo& type);
    void retire(const ComponentType& declared) { m_all.retire(declared); }

    const Catalogue<ComponentType>::List& all() const { return m_all.all(); }
    const ComponentType* find(Name name) const;
    ComponentField find(FieldKey key) const;

private:
    ComponentRegistry();

    template <class T> static std::unique_ptr<ColumnBase> makeColumnOf() { return std::make_unique<Column<T>>(); }
    std::size_t indexFor(Name name);

    Catalogue<ComponentType> m_all;
    std::mutex m_mutex;
    std::unordered_map<Name, std::size_t> m_indices;
};

/// T must be registered.
template <class T> const ComponentType& componentType()
{
    static const ComponentType& type = *ComponentRegistry::instance().find(typeOf<T>().name);
    return type;
}

} // namespace kiln
