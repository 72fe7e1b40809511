#include "import/formats/gltf/GltfLoading.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "import/formats/ImportContext.h"
#include "import/formats/gltf/GltfCompression.h"
#include "import/formats/gltf/GltfDocument.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <utility>

// tinygltf 2.7 reads the document's structure. It passes over values of the wrong type, refuses several valid uses of
// buffers and gives no lines, so the JSON is checked and adapted first, and buffers and images are loaded here.

namespace kiln {
namespace {

using nlohmann::json;

constexpr std::string_view supportedExtensions =
    " EXT_mesh_gpu_instancing EXT_meshopt_compression EXT_texture_webp KHR_draco_mesh_compression KHR_lights_punctual"
    " KHR_materials_emissive_strength KHR_materials_pbrSpecularGlossiness KHR_materials_unlit KHR_mesh_quantization"
    " KHR_texture_transform KILN_materials_phong ";

// The core members by type. No name has two types, but for "scale", "indices" and "target", which are left out.
constexpr std::string_view integerMembers =
    " buffer bufferView byteLength byteOffset byteStride componentType count index input inverseBindMatrices material"
    " mesh mode node output sampler scene skin source texCoord wrapS wrapT ";
constexpr std::string_view numberMembers = " alphaCutoff metallicFactor roughnessFactor strength ";
constexpr std::string_view stringMembers = " alphaMode interpolation path type uri version ";
constexpr std::string_view objectMembers = " asset attributes baseColorTexture emissiveTexture metallicRoughnessTexture"
                                           " normalTexture occlusionTexture pbrMetallicRoughness sparse ";
constexpr std::string_view numberListMembers =
    " baseColorFactor children emissiveFactor joints matrix rotation translation weights ";
constexpr std::string_view listMembers = " accessors animations buffers bufferViews channels images materials meshes"
                                         " nodes primitives samplers scenes skins targets textures ";

bool isListed(std::string_view names, std::string_view name)
{
    return names.find(concat(' ', name, ' ')) != std::string_view::npos;
}

/// What the member should be; null if it is that.
const char* wantedType(const std::string& name, const json& value)
{
    const auto isNumber = [](const json& each) { return each.is_number(); };
    if (!value.is_number_unsigned() && isListed(integerMembers, name))
        return "a whole number that is not negative";
    if (!value.is_number() && isListed(numberMembers, name))
        return "a number";
    if (!value.is_string() && isListed(stringMembers, name))
        return "a string";
    if (!value.is_object() && isListed(objectMembers, name))
        return "an object";
    if (isListed(numberListMembers, name) && !(value.is_array() && std::ranges::all_of(value, isNumber)))
        return "an array of numbers";
    return !value.is_array() && isListed(listMembers, name) ? "an array" : nullptr;
}

/// Whether a member means nothing to Kiln. Some exporters write null, or an index of -1, for what is absent.
bool isIgnored(const std::string& name, const json& value, int depth)
{
    const bool isKnown = depth > 0 || name == "asset" || name == "scene" || isListed(listMembers, name);
    return !isKnown || name == "extras" || value.is_null() || (value == -1 && isListed(integerMembers, name));
}

/// Rejects members of the wrong type, drops those that are ignored, and reads 1.0 as 1.
void checkTypes(json& value, const std::string& path, int depth)
{
    constexpr int deepest = 32;
    if (depth > deepest)
        reject(path, " is nested too deeply");
    if (value.is_number_float() && value >= 0 && value < 1e15 && value == std::floor(value.get<double>()))
        value = value.get<std::uint64_t>();
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
        checkTypes(value[i], concat(path, '/', i), depth + 1);
    for (auto member = value.begin(); value.is_object() && member != value.end();) {
        if (isIgnored(member.key(), *member, depth)) {
            member = value.erase(member);
            continue;
        }
        const std::string memberPath = concat(path, '/', member.key());
        checkTypes(*member, memberPath, depth + 1);
        const char* wanted = wantedType(member.key(), *member);
        if (wanted && memberPath.find("/extensions/") == std::string::npos)
            reject(memberPath, " needs ", wanted);
        ++member;
    }
}

struct Chunks {
    std::string json;
    std::string_view binary;
    bool isText = true;
};

Chunks splitChunks(std::string_view bytes)
{
    if (!bytes.starts_with("glTF"))
        return {decodeText(bytes)};

    const auto part = [&bytes](std::size_t offset, std::size_t size) {
        if (offset + size > bytes.size())
            reject("the file is cut short: it has ", bytes.size(), " bytes, and needs ", offset + size);
        return bytes.substr(offset, size);
    };
    const auto number = [&part](std::size_t offset) {
        std::uint32_t value = 0;
        std::memcpy(&value, part(offset, sizeof value).data(), sizeof value);
        return value;
    };
    if (number(4) != 2)
        reject("this is glTF ", number(4), "; Kiln reads glTF 2");
    bytes = part(0, number(8));

    Chunks chunks{.isText = false};
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    for (std::size_t offset = fileHeader; offset + chunkHeader <= bytes.size();
         offset += chunkHeader + number(offset)) {
        const std::string_view content = part(offset + chunkHeader, number(offset));
        if (part(offset + 4, 4) == "JSON")
            chunks.json = content;
        else if (part(offset + 4, 3) == "BIN")
            chunks.binary = content;
    }
    return chunks;
}

json parseJson(const Chunks& chunks)
{
    try {
        return json::parse(chunks.json);
    } catch (const json::parse_error& fault) {
        const int line = chunks.isText ? lastLine(std::string_view(chunks.json).substr(0, fault.byte)) : 0;
        if (fault.byte > chunks.json.size())
            rejectLine(line, "the file is cut short: its JSON ends early");
        const std::string_view message = fault.what();
        const std::string_view cause = message.substr(message.find(": ") + 2);
        rejectLine(line, "invalid JSON: ", cause.substr(0, cause.find("; last read")));
    }
}

void checkVersion(const json& document)
{
    const json::json_pointer member("/asset/version");
    if (!document.is_object() || !document.contains(member))
        reject("this is not glTF 2: it has no asset version");
    const json& value = document[member];
    const std::string version = value.is_string() ? value.get<std::string>() : value.dump();
    if (!version.starts_with('2'))
        reject("this is glTF ", version, "; Kiln reads glTF 2");
}

void checkExtensions(const json& document, ImportContext& context)
{
    for (const json& required : document.value("extensionsRequired", json::array())) {
        const auto name = required.get<std::string>();
        if (isListed(supportedExtensions, name))
            continue;
        // Without a material's extension the model is still all there, and only looks plainer.
        if (!name.starts_with("KHR_materials_"))
            reject("the file needs the extension ", name, ", which Kiln does not read");
        context.warn(context.location(), concat("the extension ", name, " is ignored"));
    }
}

/// `isFirst` marks the buffer that a binary chunk stands for.
tinygltf::Buffer loadBuffer(const json& entry, bool isFirst, const Chunks& chunks, ImportContext& context)
{
    tinygltf::Buffer buffer;
    const std::string uri = entry.value("uri", "");
    std::string name = "an embedded buffer";
    if (uri.starts_with("data:")) {
        buffer.data = decodeDataUri(uri);
    } else if (!uri.empty()) {
        name = concat("the buffer '", percentDecoded(uri), "'");
        const std::string bytes = orReject(context.readNamed("buffer", percentDecoded(uri), context.location())).bytes;
        buffer.data.assign(bytes.begin(), bytes.end());
    } else if (isFirst && !chunks.isText) {
        buffer.data.assign(chunks.binary.begin(), chunks.binary.end());
    } else {
        return buffer; // Stands in for compressed data.
    }
    if (const auto length = entry.value("byteLength", std::size_t{0}); buffer.data.size() < length)
        reject(name, " is cut short: it has ", buffer.data.size(), " bytes, and needs ", length);
    return buffer;
}

json takeList(json& document, const char* name)
{
    json list = std::move(document[name]);
    document.erase(name);
    return list;
}

/// Works round what tinygltf demands and the specification does not.
/// Accessors with no data are given a last buffer view, which parseStructure() takes away again.
void adaptToTinygltf(json& document)
{
    for (json& accessor : document["accessors"])
        accessor.emplace("bufferView", document["bufferViews"].size());
    document["bufferViews"].push_back({{"buffer", 0}, {"byteLength", 0}});
    for (json& skin : document["skins"])
        skin.emplace("inverseBindMatrices", -1);
    for (json& animation : document["animations"]) {
        for (json& channel : animation["channels"])
            channel["target"].emplace("node", -1);
    }
}

tinygltf::Model parseStructure(json document)
{
    adaptToTinygltf(document);
    const std::string text = document.dump();
    tinygltf::Model gltf;
    std::string errors;
    std::string warnings;
    // It leaves out some faulty parts, such as primitives, and still succeeds.
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&gltf, &errors, &warnings, text.data(), text.size(), "")
        || !errors.empty())
        reject("invalid glTF: ", errors.substr(0, errors.find('\n')));

    gltf.bufferViews.pop_back();
    for (tinygltf::Accessor& accessor : gltf.accessors) {
        if (std::cmp_equal(accessor.bufferView, gltf.bufferViews.size()))
            accessor.bufferView = -1;
    }
    return gltf;
}

} // namespace

tinygltf::Model loadGltf(std::string_view bytes, ImportContext& context)
{
    const Chunks chunks = splitChunks(bytes);
    json document = parseJson(chunks);
    checkVersion(document);
    checkExtensions(document, context);
    checkTypes(document, "", 0);

    const json buffers = takeList(document, "buffers");
    const json images = takeList(document, "images");
    tinygltf::Model gltf = parseStructure(std::move(document));
    for (const json& entry : buffers) {
        gltf.buffers.push_back(loadBuffer(entry, gltf.buffers.empty(), chunks, context));
        context.advance(gltf.buffers.size(), buffers.size());
    }
    for (const json& entry : images) {
        tinygltf::Image& image = gltf.images.emplace_back();
        image.uri = entry.value("uri", "");
        image.bufferView = entry.value("bufferView", -1);
    }
    decompressGltf(gltf);
    return gltf;
}

} // namespace kiln
