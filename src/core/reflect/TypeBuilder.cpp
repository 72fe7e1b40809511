#include "core/reflect/TypeBuilder.h"

namespace kiln {

FieldBuilder& FieldBuilder::doc(std::string text)
{
    m_field->doc = std::move(text);
    return *this;
}

FieldBuilder& FieldBuilder::heading(std::string text)
{
    m_field->heading = std::move(text);
    return *this;
}

FieldBuilder& FieldBuilder::unit(std::string text)
{
    m_field->unit = std::move(text);
    return *this;
}

FieldBuilder& FieldBuilder::min(double lowest)
{
    m_field->min = lowest;
    return *this;
}

FieldBuilder& FieldBuilder::max(double highest)
{
    m_field->max = highest;
    return *this;
}

FieldBuilder& FieldBuilder::range(double lowest, double highest)
{
    return min(lowest).max(highest).slider(lowest, highest);
}

FieldBuilder& FieldBuilder::slider(double from, double to)
{
    m_field->slider = {from, to};
    return *this;
}

FieldBuilder& FieldBuilder::hint(FieldHint meaning)
{
    m_field->hint = meaning;
    return *this;
}

FieldBuilder& FieldBuilder::asset(AssetKind kind)
{
    m_field->asset = kind;
    return *this;
}

FieldBuilder& FieldBuilder::alwaysWritten()
{
    m_field->alwaysWritten = true;
    return *this;
}

FieldBuilder& FieldBuilder::when(Name field, StringList values)
{
    m_field->relevantWhen = FieldInfo::Condition{field, std::move(values)};
    return *this;
}

} // namespace kiln
