#include "import/formats/assembly/ClassicMaterial.h"

#include "import/formats/ImportContext.h"

namespace kiln {
namespace {

constexpr int alphaChannel = 3;

Texture loaded(const ClassicMap& map)
{
    Texture texture = map.layout;
    texture.image = map.load ? map.load() : nullptr;
    return texture.image ? texture : Texture{};
}

/// The share of the pixels that pass the test, which is given each pixel's four bytes.
template <class Test> double shareOf(const Image& image, const Test& test)
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < image.pixels.size(); i += 4)
        count += test(&image.pixels[i]) ? 1 : 0;
    return static_cast<double>(count) / (static_cast<double>(image.width) * image.height);
}

/// Normals point out of the surface, which makes them blue. Heights are grey.
bool holdsNormals(const Image& image)
{
    return shareOf(image, [](const std::uint8_t* p) { return p[2] > 160 && p[2] > std::min(p[0], p[1]) + 32; }) > 0.5;
}

bool hasAlpha(const Image& image)
{
    return shareOf(image, [](const std::uint8_t* p) { return p[alphaChannel] < 255; }) > 0.0;
}

/// Whether the alpha cuts shapes out, with soft edges at most. Such a surface needs no sorting.
bool isCutOut(const Image& image)
{
    return shareOf(image, [](const std::uint8_t* p) { return p[alphaChannel] > 16 && p[alphaChannel] < 240; }) < 0.1;
}

/// `color` with the alpha of `opacity`, or its brightness if it has none, at the larger of their sizes.
Image withOpacity(const Image& color, const Image& opacity)
{
    Image result{std::max(color.width, opacity.width), std::max(color.height, opacity.height)};
    const auto pixel = [&result](const Image& image, std::size_t x, std::size_t y) {
        return &image.pixels[4 * (y * image.height / result.height * image.width + x * image.width / result.width)];
    };
    const int channel = hasAlpha(opacity) ? alphaChannel : 1;
    result.pixels.reserve(std::size_t{4} * result.width * result.height);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            const std::uint8_t* rgb = pixel(color, x, y);
            result.pixels.insert(result.pixels.end(), {rgb[0], rgb[1], rgb[2], pixel(opacity, x, y)[channel]});
        }
    }
    return result;
}

/// Kiln keeps opacity in the base colour's alpha.
void applyOpacityMap(MaterialData& material, const Texture& opacity)
{
    Texture& base = material.textures[BaseColorSlot];
    if (!base.image) {
        base = opacity;
        base.image = std::make_shared<const Image>(withOpacity({1, 1, {255, 255, 255, 255}}, *opacity.image));
    } else if (base.image != opacity.image) {
        base.image = std::make_shared<const Image>(withOpacity(*base.image, *opacity.image));
    }
    if (material.surface.alphaMode == AlphaMode::Opaque && hasAlpha(*base.image))
        material.surface.alphaMode = isCutOut(*base.image) ? AlphaMode::Mask : AlphaMode::Blend;
}

} // namespace

void ClassicMap::setTransform(glm::vec2 offset, glm::vec2 scale, float rotation)
{
    const glm::mat3 flip{1, 0, 0, 0, -1, 0, 0, 1, 1};
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    const glm::mat3 transform{glm::vec3(cosine, sine, 0) * scale.x, glm::vec3(-sine, cosine, 0) * scale.y, {offset, 1}};
    layout.uvTransform = glm::mat3x2(flip * transform * flip);
}

std::shared_ptr<const MaterialData> ClassicMaterial::convert(ImportContext& context) const
{
    MaterialData material = *blankMaterial();
    Surface& surface = material.surface;
    auto& textures = material.textures;

    // Programs disagree on whether 0 means clear or solid, and nobody makes a model invisible on purpose.
    const bool isTranslucent = opacity > 0.0f && opacity < 1.0f;
    surface.alphaMode = isTranslucent ? AlphaMode::Blend : AlphaMode::Opaque;
    surface.baseColor = {diffuseMap.load ? glm::vec3(1.0f) : glm::max(diffuse, 0.0f), isTranslucent ? opacity : 1.0f};
    textures[BaseColorSlot] = loaded(diffuseMap);
    if (diffuseMap.load && !textures[BaseColorSlot].image)
        textures[BaseColorSlot].image = context.placeholder();
    if (const Texture map = loaded(opacityMap); map.image)
        applyOpacityMap(material, map);

    surface.specular = std::max({specular.r, specular.g, specular.b, 0.0f});
    if (shininess > 0.0f)
        surface.shininess = std::max(shininess, 1.0f);

    textures[EmissionSlot] = loaded(emissionMap);
    surface.emission = textures[EmissionSlot].image ? glm::vec3(1.0f) : glm::max(emission, 0.0f);

    surface.normalStrength = normalStrength;
    textures[NormalSlot] = loaded(normalMap);
    if (!normalMap.load) {
        if (const Texture bump = loaded(bumpMap); bump.image && holdsNormals(*bump.image))
            textures[NormalSlot] = bump;
    }
    return std::make_shared<const MaterialData>(std::move(material));
}

std::shared_ptr<const MaterialData> blankMaterial()
{
    static const auto blank = std::make_shared<const MaterialData>(
        MaterialData{{.shading = Shading::Phong, .specular = 0.2f, .doubleSided = true}});
    return blank;
}

} // namespace kiln
