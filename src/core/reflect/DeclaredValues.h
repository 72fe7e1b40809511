#pragma once

#include "core/reflect/TypeInfo.h"

namespace kiln {

/// An instance of a type that a project declares. Its values go by name, so they outlast a change to the declaration.
class DeclaredValues {
public:
    /// Gives a field that has its name, type and default the functions that read and write one of these.
    static void attach(FieldInfo& field)
    {
        field.get = [name = field.name, fallback = field.defaultValue](const void* instance) {
            const auto& values = static_cast<const DeclaredValues*>(instance)->m_values;
            const auto found = std::ranges::find(values, name, &Entry::first);
            return found != values.end() && found->second.type() == fallback.type() ? found->second : fallback;
        };
        field.set = [name = field.name](void* instance, const Value& value) {
            auto& values = static_cast<DeclaredValues*>(instance)->m_values;
            const auto found = std::ranges::find(values, name, &Entry::first);
            (found != values.end() ? *found : values.emplace_back()) = {name, value};
        };
    }

private:
    using Entry = std::pair<Name, Value>;

    std::vector<Entry> m_values;
};

} // namespace kiln
