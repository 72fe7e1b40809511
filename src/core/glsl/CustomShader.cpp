#include "core/glsl/CustomShader.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {

const std::array<CustomShader::Part, 6> CustomShader::parts{{{"vertex", &CustomShader::vertex},
                                                             {"tess_control", &CustomShader::tessControl},
                                                             {"tess_evaluation", &CustomShader::tessEvaluation},
                                                             {"geometry", &CustomShader::geometry},
                                                             {"fragment", &CustomShader::fragment},
                                                             {"surface", &CustomShader::surface}}};

std::vector<Error> CustomShader::readParameters()
{
    std::vector<Error> warnings;
    parameters.clear();
    std::vector<const ShaderSource*> declaring = sources();
    // Stands in for the levels that a control stage would set. A declaration of the user's own comes first.
    const ShaderSource level{tessEvaluation.file,
                             "uniform float tess_level = 8.0; // @range(1, 64) Into how many parts each edge is cut."};
    if (tessEvaluation && !tessControl)
        declaring.push_back(&level);
    for (const ShaderSource* source : declaring) {
        for (ShaderParameter& parameter : findParameters(*source, warnings)) {
            if (!findParameter(parameter.field.name))
                parameters.push_back(std::move(parameter));
        }
    }
    return warnings;
}

const ShaderParameter* CustomShader::findParameter(Name name) const
{
    const auto found = std::ranges::find(parameters, name, [](const auto& each) { return each.field.name; });
    return found == parameters.end() ? nullptr : &*found;
}

std::vector<const ShaderSource*> CustomShader::sources() const
{
    std::vector<const ShaderSource*> found;
    for (const Part& part : parts) {
        if (this->*part.source)
            found.push_back(&(this->*part.source));
    }
    return found;
}

std::string CustomShader::name() const
{
    StringList files;
    for (const ShaderSource* source : sources())
        files.push_back(source->file);
    return join(files, " + ");
}

} // namespace kiln
