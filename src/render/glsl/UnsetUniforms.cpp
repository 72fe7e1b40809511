#include "render/glsl/UnsetUniforms.h"

#include "core/base/Text.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/SuppliedValues.h"
#include "render/glsl/join/UserStage.h"

#include <algorithm>
#include <set>

namespace kiln {
namespace {

bool isMatrix(std::string_view type)
{
    return type.starts_with("mat") && type.size() > 3 && type.find_first_not_of("234x", 3) == std::string_view::npos;
}

std::vector<std::string> suppliedNames(bool matrices)
{
    std::vector<std::string> names;
    for (const std::span<const SuppliedValue> values : {suppliedInputs(), readyMadeUniforms()}) {
        for (const SuppliedValue& value : values) {
            if (isMatrix(value.type) == matrices)
                names.emplace_back(value.name);
        }
    }
    return names;
}

/// Empty if it may well be meant to be 0.
std::string describeUnset(const GlslVariable& uniform)
{
    const std::string name = withUsersNames(uniform.name);
    const bool matrix = isMatrix(uniform.type);
    const std::string nearest = didYouMean(name, suppliedNames(matrix));
    if (matrix) {
        constexpr std::string_view supplied = "; Kiln sets only qt_WorldMatrix, qt_ModelViewMatrix, "
                                              "qt_ProjectionMatrix and the others in docs/shader-stages.md";
        return concat("nothing sets the matrix '", name, '\'', nearest.empty() ? supplied : nearest);
    }
    // A sampler with no value gets the base colour's texture, whatever its name.
    const bool isKilns = name.starts_with("qt_") || name.starts_with("kiln_");
    const bool misspelt = isKilns && !nearest.empty() && !uniform.type.starts_with("sampler");
    return misspelt ? concat("nothing sets the uniform '", name, '\'', nearest) : "";
}

} // namespace

bool UnsetUniform::isSetBy(const MaterialData& material) const
{
    return std::ranges::any_of(material.uniforms, [this](const Uniform& given) {
        return declaredName(given.name.text()) == withUsersNames(name)
               && (settable || given.name.text().ends_with(']'));
    });
}

std::vector<UnsetUniform> findUnsetUniforms(std::span<const UserStage> stages)
{
    std::vector<UnsetUniform> found;
    std::set<std::string> initialised;
    for (const UserStage& stage : stages) {
        for (const GlslVariable& uniform : stage.text.variables("uniform")) {
            if (!uniform.initialiser.empty())
                initialised.insert(uniform.name);
            if (findSupplied(suppliedInputs(), uniform.name) || findSupplied(readyMadeUniforms(), uniform.name))
                continue;
            if (std::string message = describeUnset(uniform); !message.empty())
                found.push_back(
                    {uniform.name, !isMatrix(uniform.type), {stage.placeOf(uniform.name), std::move(message)}});
        }
    }
    std::erase_if(found, [&initialised](const UnsetUniform& each) { return initialised.contains(each.name); });
    return found;
}

} // namespace kiln
