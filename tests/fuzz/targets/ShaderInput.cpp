#include "fuzz/targets/ShaderInput.h"

#include "core/base/Diagnostics.h"
#include "core/glsl/CustomShader.h"
#include "core/glsl/Includes.h"
#include "core/glsl/SurfaceModes.h"
#include "fuzz/Seeds.h"
#include "render/surface/SurfaceParameters.h"
#include "render/surface/SurfaceSource.h"

namespace kiln::fuzz {

Result<ShaderSource> expandedSource(const std::string& file, std::string_view text)
{
    const auto read = [text](const std::string& name, const std::string& /*from*/) -> Result<ShaderSource> {
        if (name == "missing")
            return Error{{name}, "there is no such file"};
        return ShaderSource{name, std::string(name == "self" ? text : "float included() { return 1.0; }\n")};
    };
    return expandIncludes({file, std::string(text)}, read);
}

bool assemblesAsSurface(std::string_view text)
{
    const Result<ShaderSource> source = expandedSource("a.surface", text);
    if (!source)
        return false;
    CustomShader shader{.surface = *source};
    std::vector<Error> warnings = shader.readParameters();
    SurfaceModes::of(shader.surface, warnings);

    std::vector<glm::vec4> texels;
    Diagnostics diagnostics;
    appendParameterTexels(texels, shader, {}, diagnostics);
    require(texels.size() == tabledParameters(shader).size(), "each tabled parameter has one texel");

    const Result<CustomSource> assembled = assembleSurfaceSource(shader, {Feature::Pbr, Feature::Normals});
    const Error fault =
        assembled ? explainSurfaceFault(shader, {ShaderStage::Fragment, 3, "a fault"}) : assembled.error();
    require(!fault.location.file.empty() && !fault.message.empty(), "a fault has a file and a cause", fault.text());
    return static_cast<bool>(assembled);
}

StringList glslWords()
{
    return wordsIn("#version #extension #pragma #include #define #if #else #endif #line \"self\" \"missing\" /* */ // "
                   "\\\n uniform varying attribute in out flat const struct precision highp layout( location= "
                   "max_vertices= vertices= invocations= triangles lines points quads isolines triangle_strip "
                   "sampler2D mat4 vec3 float int bool void main() surface( vertex( geometry( [] [3] 2147483647 1e39 "
                   "@range( @color @property @default( gl_FragColor gl_FragData[0] gl_TexCoord[0] gl_Vertex gl_in "
                   "gl_LightSource[0] gl_FrontColor gl_PositionIn gl_PointSize ftransform() texture2D( EmitVertex()");
}

} // namespace kiln::fuzz
