#include "render/glsl/UnsetUniforms.h"

#include "core/base/Text.h"
#include "core/glsl/GlslText.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/SuppliedValues.h"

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
    for (const SuppliedValue& value : suppliedInputs()) {
        if (isMatrix(value.type) == matrices)
            names.emplace_back(value.name);
    }
    return names;
}

/// Empty if it may well be meant to be 0.
std::string describeUnset(const GlslVariable& uniform)
{
    const std::string name = withUsersNames(uniform.name);
    const bool matrix = isMatrix(uniform.type);
    const std::vector<std::string> supplied = suppliedNames(matrix);
    const std::string nearest = didYouMean(name, supplied);
    if (matrix) {
        return concat("nothing sets the matrix '", name, '\'',
                      nearest.empty() ? "; Kiln sets only " + join(supplied, ", ") : nearest);
    }
    // A sampler with no value gets the base colour's texture, whatever its name.
    const bool misspelt = name.starts_with("qt_") && !nearest.empty() && !uniform.type.starts_with("sampler");
    return misspelt ? concat("nothing sets the uniform '", name, '\'', nearest) : "";
}

} // namespace

bool UnsetUniform::isSetBy(const MaterialData& material) const
{
    return settable && std::ranges::any_of(material.uniforms, [this](const Uniform& given) {
               return declaredName(given.name.text()) == name;
           });
}

std::vector<UnsetUniform> findUnsetUniforms(std::span<const UpgradedStage> stages)
{
    std::vector<UnsetUniform> found;
    std::set<std::string> initialised;
    for (const auto& [file, text] : stages) {
        for (const GlslVariable& uniform : text->variables("uniform")) {
            if (!uniform.initialiser.empty())
                initialised.insert(uniform.name);
            std::string message = findSupplied(suppliedInputs(), uniform.name) ? "" : describeUnset(uniform);
            if (!message.empty()) {
                found.push_back({uniform.name, !isMatrix(uniform.type),
                                 Error{{std::string(file), text->lineOf(uniform.name)}, std::move(message)}});
            }
        }
    }
    std::erase_if(found, [&initialised](const UnsetUniform& each) { return initialised.contains(each.name); });
    return found;
}

} // namespace kiln
