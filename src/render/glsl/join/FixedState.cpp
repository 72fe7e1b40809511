#include "render/glsl/join/FixedState.h"

#include "core/base/Text.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/join/UserStage.h"
#include "render/shader/ShaderFiles.h"

namespace kiln {
namespace {

/// A name of the fixed pipeline, and what takes its place. With nothing, the shaders/custom file declares it.
using FixedName = std::pair<std::string_view, std::string_view>;

constexpr FixedName fixedLightNames[] = {{"gl_LightSource", {}}, {"gl_LightSourceParameters", {}}};
constexpr FixedName fixedMaterialNames[] = {
    {"gl_FrontMaterial", "kiln_fixedMaterial()"},
    {"gl_BackMaterial", "kiln_fixedMaterial()"},
    {"gl_FrontLightModelProduct", "kiln_fixedModelProduct()"},
    {"gl_BackLightModelProduct", "kiln_fixedModelProduct()"},
    {"gl_MaterialParameters", {}},
    {"gl_LightModelProducts", {}},
};
constexpr FixedName fixedProductNames[] = {{"gl_FrontLightProduct", "kiln_fixedLightProduct"},
                                           {"gl_BackLightProduct", "kiln_fixedLightProduct"},
                                           {"gl_LightProducts", {}}};
constexpr FixedName fixedAirNames[] = {{"gl_LightModel", "kiln_fixedLightModel()"},
                                       {"gl_Fog", "kiln_fixedFog()"},
                                       {"gl_LightModelParameters", {}},
                                       {"gl_FogParameters", {}}};

/// Returns whether the text had any.
bool replaceFixedNames(GlslText& text, std::span<const FixedName> names)
{
    bool hadAny = false;
    for (const auto& [name, replacement] : names) {
        hadAny = hadAny || text.mentions(name) > 0;
        text.rename(name, replacement.empty() ? respelledName(name) : std::string(replacement));
    }
    return hadAny;
}

/// Turns `function[index]` into a call, so that only the element that is asked for is worked out.
void callInPlaceOfIndexing(std::span<GlslToken> tokens, std::string_view function)
{
    std::vector<bool> areCalls; // For each bracket that is open.
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        std::string& text = tokens[index].text;
        if (text == "[") {
            areCalls.push_back(tokens[index - 1].text == function);
            text = areCalls.back() ? "(" : "[";
        } else if (text == "]" && !areCalls.empty()) {
            text = areCalls.back() ? ")" : "]";
            areCalls.pop_back();
        }
    }
}

/// Gives a later stage the kiln_materialTexel() that a vertex stage has.
void supplyMaterialTexels(UserStage& stage)
{
    const bool isArray = stage.takesArrays();
    stage.header += shaderFile("custom/material.glsl");
    stage.text.declare(concat("flat in int kiln_material", isArray ? "[]" : "",
                              ";\nint kiln_firstMaterialTexel() { return kiln_material", isArray ? "[0]" : "", "; }"));
}

void supplyShown(UserStage& stage)
{
    if (stage.header.find("vec3 kiln_shown(") == std::string::npos)
        stage.header += shaderFile("custom/shown.glsl");
}

} // namespace

void supplyFixedState(UserStage& stage)
{
    const bool hasProducts = replaceFixedNames(stage.text, fixedProductNames);
    if (replaceFixedNames(stage.text, fixedLightNames) || hasProducts)
        stage.header += shaderFile("custom/fixed-lights.glsl");
    if (replaceFixedNames(stage.text, fixedMaterialNames) || hasProducts) {
        if (stage.kind != ShaderStage::Vertex)
            supplyMaterialTexels(stage);
        stage.header += shaderFile("custom/fixed-material.glsl");
    }
    if (hasProducts) {
        callInPlaceOfIndexing(stage.text.tokens(), "kiln_fixedLightProduct");
        stage.header += shaderFile("custom/fixed-products.glsl");
    }
    if (replaceFixedNames(stage.text, fixedAirNames)) {
        supplyShown(stage);
        stage.header += shaderFile("custom/fixed-air.glsl");
    }
}

void followBlenderConventions(UserStage& stage)
{
    if (stage.text.mentions("kiln_blender") == 0)
        return;
    for (const std::string_view name :
         {"texture", "textureProj", "textureLod", "textureProjLod", "textureGrad", "texelFetch"})
        stage.text.rename(name, concat("kiln_", name, "Up"));
    stage.header += concat("#define KILN_TAKES_BIAS ", int{stage.kind == ShaderStage::Fragment}, '\n',
                           shaderFile("custom/bottom-up.glsl"));
    if (stage.kind != ShaderStage::Vertex)
        return;
    for (const std::string_view name : {"qt_MultiTexCoord0", "qt_MultiTexCoord1"}) {
        if (stage.text.mentions(name) > 0)
            stage.prologue += concat(name, ".y = 1.0 - ", name, ".y;\n");
    }
    if (stage.text.mentions("qt_Color") > 0) {
        supplyShown(stage);
        stage.prologue += "qt_Color.rgb = kiln_shown(qt_Color.rgb);\n";
    }
}

} // namespace kiln
