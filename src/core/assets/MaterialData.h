#pragma once

#include "core/assets/Image.h"
#include "core/assets/Surface.h"
#include "core/base/Name.h"
#include "core/base/Result.h"
#include "core/glsl/CustomShader.h"
#include "core/reflect/Value.h"

#include <array>
#include <memory>

namespace kiln {

enum class TextureWrap { Repeat, Clamp, Mirror };

/// An image and how it is laid on a mesh.
struct Texture {
    std::shared_ptr<const Image> image; ///< Null if there is none.
    TextureWrap wrapU = TextureWrap::Repeat;
    TextureWrap wrapV = TextureWrap::Repeat;
    bool smooth = true;            ///< Otherwise magnified texels are squares.
    int uvSet = 0;                 ///< 0 or 1.
    glm::mat3x2 uvTransform{1.0f}; ///< Applied to (u, v, 1).

    bool operator==(const Texture&) const = default;
};

/// Indexes MaterialData::textures. Base colour and emission are sRGB; the others are linear.
enum TextureSlot : std::uint8_t {
    BaseColorSlot,
    MetallicRoughnessSlot,
    NormalSlot,
    OcclusionSlot,
    EmissionSlot,
    TextureSlotCount
};

/// A value for one of a custom shader's uniforms.
struct Uniform {
    Name name;
    Value value;     ///< A Bool, a number, a vector, or the path of `texture`.
    Texture texture; ///< For a sampler.
    Location location;
};

/// What a blended colour is multiplied by, as in glBlendFunc().
enum class BlendFactor : std::uint8_t {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    TargetAlpha,
    OneMinusTargetAlpha,
    TargetColor,
    OneMinusTargetColor,
    SourceAlphaSaturate,
};

/// How a material with AlphaMode::Blend is mixed into the picture.
struct Blending {
    BlendFactor source = BlendFactor::SourceAlpha;
    BlendFactor target = BlendFactor::OneMinusSourceAlpha;

    bool operator==(const Blending&) const = default;
};

/// A material with all its files loaded: ready to draw, and never changed once shared.
struct MaterialData {
    Surface surface;
    std::array<Texture, TextureSlotCount> textures;
    std::shared_ptr<const CustomShader> shader; ///< Null for the built-in shading.
    std::vector<Uniform> uniforms;
    bool broken = false; ///< Its fault has been reported; it is drawn in the error colour.
    Blending blending;
    std::string name; ///< What its model calls it, if that is a glTF file.
};

} // namespace kiln
