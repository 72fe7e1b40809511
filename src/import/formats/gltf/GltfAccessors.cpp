#include "import/formats/gltf/GltfAccessors.h"

#include "import/formats/gltf/GltfDocument.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace kiln {
namespace {

/// Where a run of elements lies, and how it is stored.
struct Layout {
    int view;
    std::size_t offset;
    std::size_t count;
    std::size_t width;
    int componentType;
    bool normalized;
};

template <class Stored, class Out> Out convert(Stored stored, bool normalized)
{
    if constexpr (std::integral<Stored> && std::floating_point<Out>) {
        if (normalized)
            return std::max(static_cast<Out>(stored) / static_cast<Out>(std::numeric_limits<Stored>::max()), Out{-1});
    }
    if constexpr (std::floating_point<Stored> && std::integral<Out>)
        return stored >= 0 && stored < 1e9f ? static_cast<Out>(stored) : std::numeric_limits<Out>::max();
    else
        return static_cast<Out>(stored);
}

template <class Stored, class Out> std::vector<Out> readAs(const tinygltf::Model& gltf, const Layout& layout)
{
    const std::string_view bytes = gltfViewBytes(gltf, layout.view);
    const std::size_t size = sizeof(Stored) * layout.width;
    const std::size_t stride = std::max(gltf.bufferViews[layout.view].byteStride, size);
    if (layout.count > 0
        && (layout.offset > bytes.size() || (layout.count - 1) * stride + size > bytes.size() - layout.offset))
        reject("an accessor of ", layout.count, " elements reaches beyond the end of buffer view ", layout.view);

    std::vector<Out> values;
    values.reserve(layout.count * layout.width);
    for (std::size_t element = 0; element < layout.count; ++element) {
        for (std::size_t i = 0; i < layout.width; ++i) {
            Stored stored;
            std::memcpy(&stored, &bytes[layout.offset + element * stride + i * sizeof stored], sizeof stored);
            values.push_back(convert<Stored, Out>(stored, layout.normalized));
        }
    }
    return values;
}

template <class Out> std::vector<Out> read(const tinygltf::Model& gltf, const Layout& layout)
{
    if (layout.count > std::numeric_limits<std::int32_t>::max())
        reject("an accessor claims ", layout.count, " elements");
    if (layout.view == -1)
        return std::vector<Out>(layout.count * layout.width);
    switch (layout.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return readAs<std::int8_t, Out>(gltf, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return readAs<std::uint8_t, Out>(gltf, layout);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return readAs<std::int16_t, Out>(gltf, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return readAs<std::uint16_t, Out>(gltf, layout);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return readAs<std::uint32_t, Out>(gltf, layout);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return readAs<float, Out>(gltf, layout);
    default: reject("an accessor has the unknown component type ", layout.componentType);
    }
}

template <class Out> std::vector<Out> readAccessor(const tinygltf::Model& gltf, int index, std::size_t width)
{
    const tinygltf::Accessor& accessor = gltfItem(gltf.accessors, index, "accessor");
    if (const int found = tinygltf::GetNumComponentsInType(accessor.type); std::cmp_not_equal(found, width))
        reject("accessor ", index, " has ", found, " components where ", width, " are needed");
    Layout layout{accessor.bufferView,    accessor.byteOffset, accessor.count, width,
                  accessor.componentType, accessor.normalized};
    std::vector<Out> values = read<Out>(gltf, layout);
    if (!accessor.sparse.isSparse)
        return values;

    const auto& sparse = accessor.sparse;
    layout.view = sparse.values.bufferView;
    layout.offset = sparse.values.byteOffset;
    layout.count = sparse.count;
    const std::vector<Out> replacements = read<Out>(gltf, layout);
    const auto places =
        read<std::uint32_t>(gltf, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                                   layout.count, 1, sparse.indices.componentType, false});
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i] >= accessor.count)
            reject("sparse accessor ", index, " replaces element ", places[i], " of ", accessor.count);
        std::copy_n(&replacements[i * width], width, &values[places[i] * width]);
    }
    return values;
}

} // namespace

std::vector<float> readGltfFloats(const tinygltf::Model& gltf, int accessor, int width)
{
    return readAccessor<float>(gltf, accessor, width);
}

std::vector<std::uint32_t> readGltfIntegers(const tinygltf::Model& gltf, int accessor, int width)
{
    return readAccessor<std::uint32_t>(gltf, accessor, width);
}

} // namespace kiln
