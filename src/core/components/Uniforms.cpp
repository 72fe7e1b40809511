#include "core/components/Uniforms.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/glsl/ShaderParameter.h"
#include "core/reflect/FieldKey.h"

#include <algorithm>
#include <cmath>

namespace kiln {

const Value* Uniforms::find(Name name) const
{
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? nullptr : &found->value;
}

void Uniforms::set(Name name, const Value* value)
{
    if (!value)
        std::erase_if(entries, [name](const Entry& each) { return each.name == name; });
    else if (const auto found = std::ranges::find(entries, name, &Entry::name); found != entries.end())
        found->value = *value;
    else
        entries.push_back({name, *value});
}

Result<Value> Uniforms::check(Name name, const Value& value)
{
    const bool isFinite =
        std::visit(Overloaded{[]<int Size>(const glm::vec<Size, float>& vector) {
                                  return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
                              },
                              [&value](const auto&) { return std::isfinite(value.number().value_or(0)); }},
                   value.variant());
    if (isFinite && value.type() != Value::Type::Raw && value.type() != Value::Type::Strings)
        return value;
    return Error{{},
                 concat(FieldKey::uniform(name).text(),
                        " needs true, false, a number, a list of 2 to 4 numbers or an image's path, not ",
                        value.toml())};
}

} // namespace kiln
