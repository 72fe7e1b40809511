#include "core/reflect/FieldKey.h"

#include "core/base/Text.h"
#include "core/reflect/TomlText.h"

namespace kiln {

FieldKey FieldKey::property(Name name)
{
    static const Name properties = "properties";
    return {properties, name};
}

FieldKey FieldKey::uniform(Name name)
{
    static const Name uniforms = "uniforms";
    return {uniforms, name};
}

bool FieldKey::isUniform() const
{
    return *this == uniform(field);
}

bool FieldKey::isProperty() const
{
    return *this == property(field);
}

std::string FieldKey::text() const
{
    if (group.empty() || field.empty())
        return tomlKey((group.empty() ? field : group).text());
    return concat(tomlKey(group.text()), '.', tomlKey(field.text()));
}

} // namespace kiln
