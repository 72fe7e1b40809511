#include "render/glsl/GlslUpgrade.h"

#include "core/base/Text.h"
#include "core/glsl/GlslText.h"

#include <array>

namespace kiln {
namespace {

/// Put before a word that cannot stay as it is.
constexpr std::string_view respelled = "kiln_user_";
/// Put, with a digit, before the name of a varying.
constexpr std::string_view carried = "kiln_carried";

constexpr std::pair<std::string_view, std::string_view> renamedBuiltIns[] = {
    {"texture1D", "texture"},
    {"texture2D", "texture"},
    {"texture3D", "texture"},
    {"textureCube", "texture"},
    {"texture2DRect", "texture"},
    {"texture2DProj", "textureProj"},
    {"texture2DLod", "textureLod"},
    {"texture2DLodEXT", "textureLod"},
    {"textureCubeLod", "textureLod"},
    {"texture2DProjLod", "textureProjLod"},
    {"texture2DGradEXT", "textureGrad"},
    {"texture2DGradARB", "textureGrad"},
    {"texelFetch2D", "texelFetch"},
    {"textureSize2D", "textureSize"},
    {"gl_FragDepthEXT", "gl_FragDepth"},
    {"gl_Vertex", "qt_Vertex"},
    {"gl_Normal", "qt_Normal"},
    {"gl_MultiTexCoord0", "qt_MultiTexCoord0"},
    {"gl_MultiTexCoord1", "qt_MultiTexCoord1"},
    {"gl_MultiTexCoord2", "qt_MultiTexCoord0"},
    {"gl_MultiTexCoord3", "qt_MultiTexCoord0"},
    {"gl_MultiTexCoord4", "qt_MultiTexCoord0"},
    {"gl_MultiTexCoord5", "qt_MultiTexCoord0"},
    {"gl_MultiTexCoord6", "qt_MultiTexCoord0"},
    {"gl_MultiTexCoord7", "qt_MultiTexCoord0"},
    {"gl_MaxLights", "8"},
    {"gl_NormalScale", "1.0"},
    {"gl_FogCoord", "0.0"},
    {"gl_TextureMatrixInverse", "gl_TextureMatrix"},
    {"gl_TextureMatrixTranspose", "gl_TextureMatrix"},
    {"gl_TextureMatrixInverseTranspose", "gl_TextureMatrix"},
    {"gl_ModelViewProjectionMatrix", "qt_ModelViewProjectionMatrix"},
    {"gl_ModelViewMatrix", "qt_ModelViewMatrix"},
    {"gl_ModelViewMatrixInverse", "qt_ModelViewMatrixInverse"},
    {"gl_ProjectionMatrix", "qt_ProjectionMatrix"},
    {"gl_NormalMatrix", "qt_NormalMatrix"},
};

/// Free for the user's own names until GLSL 1.30, but keywords or functions by 3.30.
constexpr std::string_view laterWords[] = {
    "active",      "case",      "common",       "filter",  "flat",       "layout",      "noperspective",
    "partition",   "patch",     "resource",     "sample",  "smooth",     "superp",      "uint",
    "acosh",       "asinh",     "atanh",        "cosh",    "sinh",       "tanh",        "inverse",
    "determinant", "transpose", "outerProduct", "isinf",   "isnan",      "modf",        "round",
    "trunc",       "roundEven", "texelFetch",   "texture", "textureLod", "textureSize", "textureOffset",
};

std::string respell(GlslText& text, std::string_view word)
{
    std::string name = respelledName(word);
    text.rename(word, name);
    return name;
}

/// Must come before the old texture functions take the name `texture`.
void freeLaterWords(GlslText& text)
{
    if (text.version() >= 130) {
        if (text.declares("texture"))
            text.renameVariable("texture", concat(respelled, "texture"));
        return;
    }
    // Unversioned text may also be modern, so a word that is used as a qualifier or a type stays.
    for (const std::string_view word : laterWords) {
        if (word == "texture" && text.declares(word))
            text.renameVariable(word, concat(respelled, word));
        else if (text.declares(word))
            respell(text, word);
    }
}

void upgradeStorage(GlslText& text, ShaderStage stage)
{
    text.removeBefore("varying", "in");
    text.removeBefore("varying", "out");
    text.rename("varying", stage == ShaderStage::Fragment ? "in" : "out");
    if (stage == ShaderStage::Vertex)
        text.rename("attribute", "in");
}

void upgradeFixedVaryings(GlslText& text, ShaderStage stage)
{
    const bool reads = stage == ShaderStage::Fragment;
    text.rename("gl_Color", reads ? "gl_FrontColor" : "qt_Color");
    text.rename("gl_SecondaryColor", reads ? "gl_FrontSecondaryColor" : "vec4(0.0)");
    constexpr std::array<std::string_view, 3> varyings[] = {{"vec4", "gl_FrontColor", ""},
                                                            {"vec4", "gl_FrontSecondaryColor", ""},
                                                            {"float", "gl_FogFragCoord", ""},
                                                            {"vec4", "gl_TexCoord", "[4]"}};
    for (const auto& [type, name, array] : varyings) {
        if (text.mentions(name) > 0)
            text.declare(concat(reads ? "in " : "out ", type, ' ', respell(text, name), array, ';'));
    }
    // Old stages write these for parts of the fixed pipeline that are gone.
    for (const std::string_view name : {"gl_BackColor", "gl_BackSecondaryColor", "gl_ClipVertex"}) {
        if (!reads && text.mentions(name) > 0)
            text.declare(concat("vec4 ", respell(text, name), ';'));
    }
}

void upgradeDerivedMatrices(GlslText& text)
{
    constexpr std::array<std::string_view, 3> forms[] = {{"Inverse", "inverse(", ")"},
                                                         {"Transpose", "transpose(", ")"},
                                                         {"InverseTranspose", "transpose(inverse(", "))"}};
    for (const std::string_view matrix : {"ModelViewMatrix", "ProjectionMatrix", "ModelViewProjectionMatrix"}) {
        for (const auto& [form, before, after] : forms) {
            if (const std::string name = concat("gl_", matrix, form); text.mentions(name) > 0)
                text.declare(concat("#define ", respell(text, name), ' ', before, "qt_", matrix, after));
        }
    }
}

void upgradeFixedState(GlslText& text)
{
    upgradeDerivedMatrices(text);
    if (text.mentions("gl_TextureMatrix") > 0) {
        text.declare(concat("const mat4 ", respell(text, "gl_TextureMatrix"), "[8] = mat4[8](",
                            join(std::vector<std::string>(8, "mat4(1)"), ", "), ");"));
    }
    if (text.mentions("ftransform") > 0) {
        text.declare(concat("#define ", respell(text, "ftransform"),
                            "() (qt_ModelViewProjectionMatrix * vec4(vec3(qt_Vertex), 1.0))"));
    }
}

/// Leaves the colour as the first `out` that has location 0.
void upgradeFragmentOutput(GlslText& text)
{
    if (text.mentions("gl_FragData") > 0) {
        const std::string name = respell(text, "gl_FragData");
        text.declare(concat("layout(location = 0) out vec4 ", name, "[4];"));
        text.rename("gl_FragColor", name + "[0]");
        return;
    }
    for (const GlslVariable& output : text.variables("out")) {
        if (output.location.value_or(0) != 0)
            continue;
        // It may be under an #if, with gl_FragColor in the other branch.
        text.undeclare(output);
        text.declare("layout(location = 0) out " + output.declaration());
        text.rename("gl_FragColor", output.name);
        return;
    }
    if (text.mentions("gl_FragColor") > 0)
        text.declare(concat("layout(location = 0) out vec4 ", respell(text, "gl_FragColor"), ';'));
}

} // namespace

void upgradeGlsl(GlslText& text, ShaderStage stage)
{
    freeLaterWords(text);
    for (const auto& [old, modern] : renamedBuiltIns) {
        if (!text.declares(old))
            text.rename(old, modern);
    }
    upgradeStorage(text, stage);
    upgradeFixedVaryings(text, stage);
    upgradeFixedState(text);
    if (stage == ShaderStage::Fragment)
        upgradeFragmentOutput(text);
    text.rename("main", entryPointOf(stage));
}

std::string entryPointOf(ShaderStage stage)
{
    // Kiln's own main() calls it, but GLSL allows a control stage's barrier() only in main() itself.
    return concat(stage == ShaderStage::TessControl ? "" : respelled, "main");
}

std::string carriedName(std::string_view name, ShaderStage reader)
{
    return concat(carried, static_cast<int>(reader), name);
}

std::string respelledName(std::string_view word)
{
    return concat(respelled, word);
}

std::string withUsersNames(std::string_view text)
{
    std::string restored(text);
    for (const auto& [prefix, digits] : {std::pair{respelled, 0}, {carried, 1}}) {
        for (std::size_t at = restored.find(prefix); at != std::string::npos; at = restored.find(prefix, at))
            restored.erase(at, prefix.size() + digits);
    }
    return restored;
}

} // namespace kiln
