#include "import/formats/gltf/GltfCompression.h"

#include "import/formats/gltf/GltfDocument.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <cstring>

namespace kiln {
namespace {

using Bytes = std::vector<unsigned char>;

/// Returns a view of the whole new buffer.
tinygltf::BufferView addBuffer(tinygltf::Model& gltf, Bytes bytes)
{
    tinygltf::BufferView view;
    view.buffer = static_cast<int>(gltf.buffers.size());
    view.byteLength = bytes.size();
    gltf.buffers.emplace_back().data = std::move(bytes);
    return view;
}

Bytes decodeMeshopt(const tinygltf::Model& gltf, const tinygltf::Value& settings)
{
    const std::string_view packed = gltfBufferBytes(
        gltf, gltfIndex(settings, "buffer"), gltfIndex(settings, "byteOffset", 0), gltfIndex(settings, "byteLength"));
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    const std::size_t count = std::max(gltfIndex(settings, "count"), 0);
    const std::size_t stride = std::clamp(gltfIndex(settings, "byteStride"), 1, 257);
    const std::string& mode = gltfMember(settings, "mode").Get<std::string>();
    const std::string& filter = gltfMember(settings, "filter").Get<std::string>();

    // The conditions on count and stride are those that the decoders assert.
    Bytes bytes(count * stride);
    const bool isIndexSize = stride == 2 || stride == 4;
    int fault = -1;
    if (mode == "ATTRIBUTES" && stride % 4 == 0)
        fault = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size());
    else if (mode == "TRIANGLES" && isIndexSize && count % 3 == 0)
        fault = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size());
    else if (mode == "INDICES" && isIndexSize)
        fault = meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());

    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (!filter.empty() && filter != "NONE")
        fault = -1;

    if (fault != 0)
        reject("a meshopt-compressed buffer view is damaged");
    return bytes;
}

int componentType(draco::DataType type)
{
    switch (type) {
    case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default: reject("a Draco-compressed mesh has a type of number that glTF does not allow");
    }
}

/// Adds a copy of `accessor` that reads `bytes`, and returns its index. Primitives may share the original.
int addAccessor(tinygltf::Model& gltf, tinygltf::Accessor accessor, Bytes bytes, std::size_t count, int componentType)
{
    accessor.bufferView = static_cast<int>(gltf.bufferViews.size());
    accessor.byteOffset = 0;
    accessor.count = count;
    accessor.componentType = componentType;
    gltf.bufferViews.push_back(addBuffer(gltf, std::move(bytes)));
    gltf.accessors.push_back(std::move(accessor));
    return static_cast<int>(gltf.accessors.size()) - 1;
}

void decodeDraco(tinygltf::Model& gltf, tinygltf::Primitive& primitive, const tinygltf::Value& settings)
{
    const std::string_view packed = gltfViewBytes(gltf, gltfIndex(settings, "bufferView"));
    draco::DecoderBuffer source;
    source.Init(packed.data(), packed.size());
    draco::Mesh mesh;
    if (const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&source, &mesh); !status.ok())
        reject("a Draco-compressed mesh is damaged: ", status.error_msg_string());

    const std::size_t corners = std::size_t{3} * mesh.num_faces();
    Bytes faces(corners * sizeof(std::uint32_t));
    for (std::size_t i = 0; i < corners; ++i) {
        const std::uint32_t vertex = mesh.face(draco::FaceIndex(i / 3))[i % 3].value();
        std::memcpy(&faces[i * sizeof vertex], &vertex, sizeof vertex);
    }
    tinygltf::Accessor scalars;
    scalars.type = TINYGLTF_TYPE_SCALAR;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addAccessor(gltf, scalars, std::move(faces), corners, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);

    for (auto& [name, accessor] : primitive.attributes) {
        const int id = gltfIndex(gltfMember(settings, "attributes"), name);
        if (id < 0)
            continue;
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
        if (!attribute)
            reject("a Draco-compressed mesh lacks its ", name);
        Bytes values(mesh.num_points() * attribute->byte_stride());
        for (std::uint32_t i = 0; i < mesh.num_points(); ++i)
            attribute->GetMappedValue(draco::PointIndex(i), &values[i * attribute->byte_stride()]);
        accessor = addAccessor(gltf, gltfItem(gltf.accessors, accessor, "accessor"), std::move(values),
                               mesh.num_points(), componentType(attribute->data_type()));
    }
}

} // namespace

void decompressGltf(tinygltf::Model& gltf)
{
    for (tinygltf::BufferView& view : gltf.bufferViews) {
        if (const auto& settings = gltfExtension(view.extensions, "EXT_meshopt_compression"); settings.IsObject()) {
            const std::size_t stride = view.byteStride;
            view = addBuffer(gltf, decodeMeshopt(gltf, settings));
            view.byteStride = stride;
        }
    }
    for (tinygltf::Mesh& mesh : gltf.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            const auto& settings = gltfExtension(primitive.extensions, "KHR_draco_mesh_compression");
            if (settings.IsObject())
                decodeDraco(gltf, primitive, settings);
        }
    }
}

} // namespace kiln
