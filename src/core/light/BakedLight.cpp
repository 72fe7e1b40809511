#include "core/light/BakedLight.h"

#include "core/assets/MeshData.h"
#include "core/base/Text.h"
#include "core/light/BakeInput.h"

#include <bit>
#include <cstring>

namespace kiln {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view signature = "KILNLMAP";
constexpr std::uint32_t lightmapFormat = 1;
constexpr int longestSide = 16384;

/// The file's order, for writing and reading alike. A list is its length in 32 bits, and then its members.
template <class Archive, class T> void visitMembers(Archive& archive, T& x)
{
    using Type = std::remove_const_t<T>;
    if constexpr (std::same_as<Type, LightmapLayout>)
        archive(x.shape, x.size, x.sources, x.uvs, x.indices);
    else if constexpr (std::same_as<Type, BakedLight::Place>)
        archive(x.object, x.part, x.layout, x.origin);
    else if constexpr (std::same_as<Type, ProbeGrid>)
        archive(x.origin, x.spacing, x.counts, x.values, x.beyond);
    else
        archive(x.fingerprint, x.size, x.texels, x.layouts, x.places, x.probes);
}

struct LightmapWriter {
    std::string bytes;

    template <class... Values> void operator()(const Values&... values) { (write(values), ...); }

    template <class T> void write(const T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::ranges::range<T>) {
            write(static_cast<std::uint32_t>(value.size()));
            for (const auto& each : value)
                write(each);
        } else {
            visitMembers(*this, value);
        }
    }
};

struct LightmapReader {
    std::string_view rest;
    bool ranOut = false;

    template <class... Values> void operator()(Values&... values) { (read(values), ...); }

    template <class T> void read(T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            ranOut = ranOut || rest.size() < sizeof value;
            if (!ranOut) {
                std::memcpy(static_cast<void*>(&value), rest.data(), sizeof value);
                rest.remove_prefix(sizeof value);
            }
        } else if constexpr (std::ranges::range<T>) {
            std::uint32_t count = 0;
            for (read(count); count > 0 && !ranOut; --count) {
                value.push_back({});
                read(value.back());
            }
        } else {
            visitMembers(*this, value);
        }
    }
};

bool isWhole(const LightmapLayout& layout)
{
    return layout.sources.size() == layout.uvs.size()
           && std::ranges::all_of(layout.indices, [&layout](std::uint32_t index) { return index < layout.uvs.size(); });
}

bool isWhole(const BakedLight& baked)
{
    const auto isSide = [](int side) { return side >= 1 && side <= longestSide; };
    const glm::ivec3 counts = baked.probes.counts;
    return std::ranges::all_of(std::array{baked.size.x, baked.size.y, counts.x, counts.y, counts.z}, isSide)
           && baked.texels.size() == static_cast<std::size_t>(baked.size.x) * baked.size.y
           && baked.probes.values.size() == std::size_t{3} * counts.x * counts.y * counts.z
           && std::ranges::all_of(baked.layouts, [](const LightmapLayout& layout) { return isWhole(layout); })
           && std::ranges::all_of(baked.places, [&](const auto& place) { return place.layout < baked.layouts.size(); });
}

} // namespace

bool LightmapLayout::fits(const MeshData& mesh) const
{
    return shape == shapeOf(mesh)
           && std::ranges::all_of(sources, [&mesh](std::uint32_t source) { return source < mesh.positions.size(); });
}

MeshData LightmapLayout::applyTo(const MeshData& mesh) const
{
    const auto copied = [this]<class T>(const std::vector<T>& values) {
        std::vector<T> copies;
        for (std::size_t vertex = 0; vertex < sources.size() && !values.empty(); ++vertex)
            copies.push_back(values[sources[vertex]]);
        return copies;
    };
    return {.indices = indices,
            .positions = copied(mesh.positions),
            .normals = copied(mesh.normals),
            .tangents = copied(mesh.tangents),
            .uvs = {copied(mesh.uvs[0]), copied(mesh.uvs[1])},
            .colors = copied(mesh.colors),
            .bounds = mesh.bounds,
            .lightmapUvs = uvs};
}

std::string BakedLight::toBytes() const
{
    LightmapWriter writer{std::string(signature)};
    writer(lightmapFormat, *this);
    return std::move(writer.bytes);
}

Result<BakedLight> BakedLight::fromBytes(std::string_view bytes)
{
    if (!bytes.starts_with(signature))
        return Error{{}, "this is not a lightmap; bake the scene again"};
    LightmapReader reader{bytes.substr(signature.size())};
    std::uint32_t format = 0;
    reader(format);
    if (format > lightmapFormat)
        return Error{{}, concat("this lightmap has format ", format, ", which needs a newer Kiln")};
    BakedLight baked;
    reader(baked);
    if (reader.ranOut || !isWhole(baked))
        return Error{{}, "the lightmap is damaged or cut short; bake the scene again"};
    return baked;
}

} // namespace kiln
