#include "logic/Slips.h"

#include "core/base/Text.h"
#include "core/glsl/MaterialAccess.h"
#include "logic/expression/Operand.h"

#include <cstdlib>

namespace kiln::logic {

std::string hintForSlip(std::string_view name, StringList candidates)
{
    if (name.size() < 4 || name.find_first_of("0123456789") != std::string_view::npos)
        return {};
    std::erase_if(candidates, [name](std::string_view other) {
        return lowerCase(other.substr(0, 1)) != lowerCase(name.substr(0, 1))
               || std::abs(std::ssize(other) - std::ssize(name)) > 1;
    });
    return didYouMean(name, candidates);
}

Result<> checkWriteIsNoSlip(Object object, Name property)
{
    if (object.get(FieldKey::property(property)))
        return {};
    StringList others;
    for (const Name other : object.world().propertyNames()) {
        if (object.world().findProperty(other)->has(object.slot()))
            others.push_back(other.text());
    }
    const std::string hint = hintForSlip(property.text(), std::move(others));
    if (hint.empty())
        return {};
    return Error{{}, concat("this gives ", labelOf(object), " a new property '", property, "'", hint)};
}

Result<> checkUniformIsNoSlip(Object object, Name uniform)
{
    MaterialAccess* access = MaterialAccess::of(object.world());
    StringList others;
    for (const MaterialInfo& material : access ? access->describe(object) : std::vector<MaterialInfo>()) {
        if (material.uniforms.find(uniform))
            return {};
        for (const Uniforms::Entry& other : material.uniforms.entries)
            others.push_back(other.name.text());
    }
    const std::string hint = hintForSlip(uniform.text(), std::move(others));
    if (hint.empty())
        return {};
    return Error{{}, concat("the shader of ", labelOf(object), " has no uniform '", uniform, "'", hint)};
}

} // namespace kiln::logic
