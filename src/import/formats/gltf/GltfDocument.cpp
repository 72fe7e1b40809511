#include "import/formats/gltf/GltfDocument.h"

namespace kiln {
namespace {

const tinygltf::Value nullValue;

} // namespace

std::string_view gltfBufferBytes(const tinygltf::Model& gltf, int buffer, std::size_t offset, std::size_t length)
{
    const std::vector<unsigned char>& data = gltfItem(gltf.buffers, buffer, "buffer").data;
    if (offset > data.size() || length > data.size() - offset)
        reject("a buffer view reaches beyond the ", data.size(), " bytes of buffer ", buffer);
    return {reinterpret_cast<const char*>(data.data()) + offset, length};
}

std::string_view gltfViewBytes(const tinygltf::Model& gltf, int view)
{
    const tinygltf::BufferView& range = gltfItem(gltf.bufferViews, view, "buffer view");
    return gltfBufferBytes(gltf, range.buffer, range.byteOffset, range.byteLength);
}

std::vector<unsigned char> decodeDataUri(std::string_view uri)
{
    constexpr std::string_view marker = ";base64,";
    std::vector<unsigned char> bytes;
    if (const std::size_t start = uri.find(marker); start != std::string_view::npos) {
        // tinygltf knows only a few media types, and the type does not matter.
        std::string type;
        tinygltf::DecodeDataURI(&bytes, type, concat("data:application/octet-stream", uri.substr(start)), 0, false);
    }
    return bytes;
}

const tinygltf::Value& gltfExtension(const tinygltf::ExtensionMap& extensions, const std::string& name)
{
    const auto found = extensions.find(name);
    return found == extensions.end() ? nullValue : found->second;
}

const tinygltf::Value& gltfMember(const tinygltf::Value& object, const std::string& name)
{
    return object.IsObject() ? object.Get(name) : nullValue;
}

double gltfNumber(const tinygltf::Value& object, const std::string& name, double fallback)
{
    const tinygltf::Value& member = gltfMember(object, name);
    return member.IsNumber() ? member.GetNumberAsDouble() : fallback;
}

int gltfIndex(const tinygltf::Value& object, const std::string& name, int fallback)
{
    const tinygltf::Value& member = gltfMember(object, name);
    return member.IsInt() ? member.GetNumberAsInt() : fallback;
}

std::vector<double> gltfNumbers(const tinygltf::Value& object, const std::string& name)
{
    const tinygltf::Value& list = gltfMember(object, name);
    std::vector<double> numbers(list.ArrayLen());
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = list.Get(static_cast<int>(i)).GetNumberAsDouble();
    return numbers;
}

} // namespace kiln
