#include "gui/editor/inspector/material/MaterialFileSource.h"

#include "core/components/Material.h"
#include "gui/editor/Workspace.h"

namespace kiln {
namespace {

const FieldInfo* fieldOf(FieldKey key)
{
    return key.group.empty() ? typeOf<Material>().find(key.field) : nullptr;
}

} // namespace

std::optional<Value> MaterialFileSource::value(FieldKey key) const
{
    if (const Value* own = m_content.find(key); own && own->type() != Value::Type::Raw)
        return *own;
    const FieldInfo* field = fieldOf(key);
    return field ? std::optional(field->defaultValue) : std::nullopt;
}

bool MaterialFileSource::isChanged(FieldKey key) const
{
    const Value* own = m_content.find(key);
    const FieldInfo* field = fieldOf(key);
    return own && field && *own != field->defaultValue;
}

void MaterialFileSource::apply(const QString& label, FieldKey key, const Change& change) const
{
    m_workspace->apply(label, {SetMaterialField{m_file, key, change(value(key).value_or(Value()))}});
}

} // namespace kiln
