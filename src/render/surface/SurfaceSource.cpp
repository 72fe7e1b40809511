#include "render/surface/SurfaceSource.h"

#include "core/base/Text.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/shader/ShaderFiles.h"
#include "render/surface/SurfaceParameters.h"
#include "render/surface/SurfaceText.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view vertexFile = "surface/own.vert";
constexpr std::string_view geometryFile = "surface/own.geom";
constexpr std::string_view fragmentFile = "surface.frag";
constexpr std::string_view defaultOutput = "layout(triangle_strip, max_vertices = 16) out;\n";
/// By the number of corners.
constexpr std::string_view inputLayouts[] = {
    "", "points", "lines", "triangles", "lines_adjacency", "", "triangles_adjacency"};

/// Whatever Kiln declares, a shader may declare too. So what later versions add breaks no shader.
void makeRoomForKilnsNames(GlslText& text)
{
    static const std::set<std::string> kilns = [] {
        std::set<std::string> names =
            globalNames(GlslText(concat(shaderFile(vertexFile), shaderFile(geometryFile), shaderFile(fragmentFile))));
        for (const char* entry : {"surface", "vertex", "geometry"})
            names.erase(entry);
        std::erase_if(names, [](const std::string& name) { return name.starts_with("kiln_"); });
        return names;
    }();
    const std::set<std::string> own = globalNames(text);
    bool isMember = false;
    for (GlslToken& token : text.tokens()) {
        if (!isMember && own.contains(token.text) && kilns.contains(token.text))
            token.text = respelledName(token.text);
        isMember = token.text == ".";
    }
}

class SurfaceAssembler {
public:
    SurfaceAssembler(const CustomShader& shader, SurfaceText surface, Features features)
        : m_shader(&shader)
        , m_surface(std::move(surface))
        , m_features(features)
    {}

    CustomSource assemble() &&
    {
        CustomSource result;
        GlslText& text = m_surface.text;
        for (const GlslVariable& uniform : text.variables("uniform")) {
            result.uniformNames.push_back(uniform.name);
            if (uniform.name == "time" && uniform.type == "float")
                text.undeclare(uniform);
        }
        moveParametersToTable();
        makeRoomForKilnsNames(text);
        fitFeatures();

        result.source.vertex = stage(vertexFile, "vertex");
        if (m_surface.corners > 0) {
            result.source.geometry = stage(geometryFile, "geometry",
                                           concat("layout(", inputLayouts[m_surface.corners], ") in;\n",
                                                  m_surface.hasOutputLayout() ? "" : defaultOutput));
        }
        result.source.fragment = stage(fragmentFile, "surface");
        result.writesPointSize = text.mentions("gl_PointSize") > 0;
        result.movesVertices = m_surface.hasVertex || m_surface.corners > 0;
        return result;
    }

private:
    void moveParametersToTable()
    {
        std::string globals;
        std::string reads;
        int texel = 0;
        for (const ShaderParameter* parameter : tabledParameters(*m_shader)) {
            const std::string& name = parameter->field.name.text();
            while (const std::optional<GlslVariable> uniform = m_surface.text.find("uniform", name))
                m_surface.text.undeclare(*uniform);
            globals += concat(parameter->glslType, ' ', name, ";\n");
            reads += concat("    ", name, " = ", parameter->glslType, "(texelFetch(kiln_materials, kiln_first + ",
                            texel++, "));\n");
        }
        m_surface.text.declare(concat(globals, "void kiln_readParameters(int kiln_first)\n{\n", reads, "}\n"));
    }

    /// A variant lights only the values that it expects, and passes on only what is read.
    void fitFeatures()
    {
        const auto mentions = [this](std::string_view word) { return m_surface.text.mentions(word) > 0; };
        m_features.add(Feature::Specular, m_features.has(Feature::Pbr) && mentions("specular"));
        m_features.add(Feature::Glossy, m_features.has(Feature::Pbr) && mentions("roughness"));
        m_features.add(Feature::Metal, m_features.has(Feature::Pbr) && mentions("metallic"));
        m_features.add(Feature::SecondUv, mentions("uv2"));
        if (!m_features.has(Feature::NormalMap) && !mentions("normalFromMap") && !mentions("tangent"))
            m_features = m_features.without({Feature::Tangents});
    }

    std::string defines() const
    {
        std::string members;
        std::string varyings;
        std::string copy;
        std::string clear;
        for (const GlslVariable& each : m_surface.varyings) {
            members += concat(' ', each.type, ' ', each.name, ';');
            varyings += concat(' ', each.interpolation, each.type, ' ', each.name, ';');
            copy += concat(" kiln_to.", each.name, " = kiln_from.", each.name, ';');
            clear += concat(" kiln_to.", each.name, " = ", each.type, "(0);");
        }
        const auto define = [](std::string_view name, const auto& value) {
            return concat("#define KILN_", name, ' ', value, '\n');
        };
        return concat(m_features.defines(), define("SURFACE", 1), define("SURFACE_FUNCTION", int{m_surface.hasSurface}),
                      define("VERTEX_FUNCTION", int{m_surface.hasVertex}), define("CORNERS", m_surface.corners),
                      define("OWN", int{!members.empty()}), define("OWN_MEMBERS", members),
                      define("OWN_VARYINGS", varyings), define("OWN_COPY(kiln_to, kiln_from)", copy),
                      define("OWN_CLEAR(kiln_to)", clear));
    }

    /// All of Kiln's code comes first, where no macro, name or open brace of the user's can harm it.
    std::string stage(std::string_view file, const std::string& entry, std::string_view layouts = {}) const
    {
        return m_surface.forStage(entry).assemble(concat(defines(), layouts, shaderFile(file)), {});
    }

    const CustomShader* m_shader;
    SurfaceText m_surface;
    Features m_features;
};

} // namespace

Features essentialForSurface(Features features)
{
    using enum Feature;
    return features.essential() | features.only({Normals, Tangents, DoubleSided, AlbedoPass});
}

Result<CustomSource> assembleSurfaceSource(const CustomShader& shader, Features features)
{
    Result<SurfaceText> surface = SurfaceText::read(shader.surface);
    if (!surface)
        return surface.error();
    return SurfaceAssembler(shader, std::move(*surface), features).assemble();
}

Error explainSurfaceFault(const CustomShader& shader, const ShaderFault& fault)
{
    const std::vector<GlslToken> tokens = tokenizeGlsl(shader.surface.text);
    const bool isInUsersText = fault.line > 0 && fault.line < GlslText::firstAddedLine;
    return {isInUsersText ? shader.surface.locate(std::min(fault.line, tokens.back().line))
                          : Location{shader.surface.file, 1},
            withUsersNames(fault.message)};
}

} // namespace kiln
