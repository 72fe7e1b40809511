#include "core/light/BakeInput.h"

#include "core/light/SkyMap.h"

#include <map>

namespace kiln {
namespace {

/// FNV-1a over whole numbers. Others are rounded first, so that their last bits, which differ between machines,
/// seldom count.
class Fingerprint {
public:
    template <class... Values> static std::uint64_t of(const Values&... values)
    {
        Fingerprint print;
        (print.add(values), ...);
        return print.m_hash;
    }

private:
    template <class T> void add(const T& value)
    {
        if constexpr (std::ranges::range<T>) {
            for (const auto& each : value)
                add(each);
        } else if constexpr (requires { T::length(); }) {
            for (int index = 0; index < T::length(); ++index)
                add(value[index]);
        } else if constexpr (std::floating_point<T>) {
            add(std::llround(std::clamp(value * 4096.0, -1e18, 1e18)));
        } else {
            m_hash = (m_hash ^ static_cast<std::uint64_t>(value)) * 0x100000001b3U;
            m_hash ^= m_hash >> 29U;
        }
    }

    std::uint64_t m_hash = 0xcbf29ce484222325U;
};

/// Meshes and images are shared by many parts, and each is read once.
class PartPrints {
public:
    std::uint64_t of(const StaticPart& part)
    {
        const Surface& surface = part.material->surface;
        const MeshData& mesh = *part.mesh;
        return Fingerprint::of(
            part.object.text(), part.part, part.transform, part.detail, part.castsShadow, surface.shading,
            surface.baseColor, surface.emission, surface.alphaMode, surface.alphaCutoff, surface.doubleSided,
            of(part.material->textures[BaseColorSlot]), of(part.material->textures[EmissionSlot]),
            once(&mesh, [&mesh] { return Fingerprint::of(shapeOf(mesh), mesh.normals, mesh.uvs, mesh.colors); }));
    }

private:
    std::uint64_t of(const Texture& texture)
    {
        if (!texture.image)
            return 0;
        return Fingerprint::of(texture.uvSet, texture.uvTransform, texture.wrapU, texture.wrapV,
                               once(texture.image.get(), [&] { return Fingerprint::of(texture.image->pixels); }));
    }

    template <class Make> std::uint64_t once(const void* shared, const Make& make)
    {
        const auto [place, added] = m_known.try_emplace(shared);
        return added ? place->second = make() : place->second;
    }

    std::map<const void*, std::uint64_t> m_known;
};

} // namespace

std::uint64_t BakeInput::fingerprint() const
{
    std::uint64_t sum = Fingerprint::of(settings.density, settings.samples, settings.bounces, settings.probeSpacing,
                                        settings.denoise, sky.map ? glm::vec3(sky.strength, sky.turn, 0) : ambient);
    if (sky.map) {
        for (const PackedLight texel : sky.map->levelWithin(2).texels)
            sum = Fingerprint::of(sum, unpackLight(texel) / 16.0f);
    }
    PartPrints prints;
    for (const StaticPart& part : parts)
        sum += prints.of(part);
    for (const DrawLight& light : lights) {
        const glm::vec4 place = light.kind == LightKind::Sun ? glm::vec4(0) : glm::vec4(light.position, light.range);
        sum += Fingerprint::of(light.kind, place, light.kind == LightKind::Point ? glm::vec3(0) : light.direction,
                               light.intensity, light.cosInner, light.cosOuter, light.castsShadow, light.mode,
                               light.radius);
    }
    return sum;
}

std::uint64_t shapeOf(const MeshData& mesh)
{
    return Fingerprint::of(mesh.indices, mesh.positions);
}

} // namespace kiln
