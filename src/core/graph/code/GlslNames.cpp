#include "core/graph/code/GlslNames.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

constexpr std::string_view glslKeywords =
    "active asm attribute bool break buffer case cast centroid class coherent common const continue default defined "
    "discard do double else enum extern external false filter fixed flat float for goto half highp if in inline inout "
    "input int interface invariant layout long lowp main mediump namespace noinline noperspective out output packed "
    "partition patch precise precision public readonly resource restrict return row_major sample shared short sizeof "
    "smooth static struct subroutine superp switch template this true typedef uint uniform union unsigned using "
    "varying void volatile while writeonly atomic_uint";

constexpr std::string_view glslFunctions =
    "abs acos acosh all any asin asinh atan atanh ceil clamp cos cosh cross dFdx dFdy degrees determinant distance dot "
    "equal exp exp2 faceforward floatBitsToInt floatBitsToUint floor fma fract frexp fwidth greaterThan "
    "greaterThanEqual intBitsToFloat inverse inversesqrt isinf isnan ldexp length lessThan lessThanEqual log log2 "
    "matrixCompMult max min mix mod modf noise1 noise2 noise3 noise4 normalize not notEqual outerProduct pow radians "
    "reflect refract round roundEven sign sin sinh smoothstep sqrt step tan tanh texelFetch texture texture2D "
    "textureGrad textureLod textureOffset textureProj textureSize transpose trunc uintBitsToFloat";

constexpr std::string_view surfaceShaderNames =
    "s v surface vertex geometry emit endStrip time camera object material normalFromMap baseColorTexture "
    "metallicRoughnessTexture normalTexture occlusionTexture emissionTexture Surface Vertex Camera Object Material "
    "qt_Color";

bool listHas(std::string_view list, std::string_view word)
{
    return std::ranges::count(split(list, ' '), word) > 0;
}

/// vec3, mat4x3, usampler2DArray and their like.
bool isTypeName(std::string_view name)
{
    for (const std::string_view family : {"vec", "mat", "sampler", "image"}) {
        const std::size_t start = name.find(family);
        const bool fits = start == 0 || (start == 1 && name.find_first_of("biudfh") == 0);
        if (fits && name.find_first_of("1234BC", start) == start + family.size())
            return name.find('_') == std::string_view::npos;
    }
    return false;
}

} // namespace

bool GlslLibrary::defines(std::string_view name) const
{
    return listHas(names, name);
}

std::span<const GlslLibrary> glslLibraries()
{
    static constexpr std::array<GlslLibrary, 2> libraries{{
        {"kiln:nodes.glsl", "brightness mean safeDivide safeMod safePower safeNormalize safeAngle linearStep "
                            "overlay colorFromHsv adjustHsv rotateAbout rotateAround checker fresnel bump"},
        {"kiln:noise.glsl", "scramble hash hash3 noiseSlope noiseEase noiseLayer noise fractalNoise Voronoi "
                            "voronoiAlong voronoi"},
    }};
    return libraries;
}

std::size_t wordLength(std::string_view text)
{
    constexpr std::string_view parts = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    return std::min(text.find_first_not_of(parts), text.size());
}

std::string GlslNames::identifierFrom(std::string_view text)
{
    constexpr std::size_t longest = 48;
    std::string name;
    for (const char& letter : text.substr(0, longest)) {
        if (letter != '_' && wordLength({&letter, 1}) == 1)
            name += letter;
        else if (!name.empty() && !name.ends_with('_')) // GLSL reserves double underscores.
            name += '_';
    }
    if (name.ends_with('_'))
        name.pop_back();
    // A capital at the start is that of a title, as in "Speed".
    const std::string lower = lowerCase(name);
    if (name != text || name.substr(0, 1) != lower.substr(0, 1))
        name = lower;
    const bool needsPrefix = name.find_first_of("0123456789") == 0 || name == "gl" || name == "kiln"
                             || name.starts_with("gl_") || name.starts_with("kiln_");
    return needsPrefix ? "my_" + name : name;
}

bool GlslNames::isFree(const std::string& name) const
{
    const auto defines = [&name](const GlslLibrary& library) { return library.defines(name); };
    return !m_claimed.contains(name) && !listHas(glslKeywords, name) && !listHas(glslFunctions, name)
           && !listHas(surfaceShaderNames, name) && !isTypeName(name) && std::ranges::none_of(glslLibraries(), defines);
}

std::string GlslNames::claim(const std::string& wanted, std::string_view suffix)
{
    const auto withSuffix = [](const std::string& stem, const auto& tail) {
        return concat(stem, stem.ends_with('_') ? "" : "_", tail);
    };
    const std::string stem = isFree(wanted) || suffix.empty() ? wanted : withSuffix(wanted, suffix);
    std::string name = stem;
    for (int number = 2; !isFree(name); ++number)
        name = withSuffix(stem, number);
    m_claimed.insert(name);
    return name;
}

} // namespace kiln
