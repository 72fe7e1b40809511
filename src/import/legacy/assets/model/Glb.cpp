#include "import/legacy/assets/model/Glb.h"

#include "core/base/Text.h"

namespace kiln::legacy::assets {
namespace {

std::string littleEndian(std::size_t number)
{
    return {static_cast<char>(number), static_cast<char>(number >> 8), static_cast<char>(number >> 16),
            static_cast<char>(number >> 24)};
}

} // namespace

Glb::Glb()
{
    m_document["asset"] = {{"version", "2.0"}, {"generator", "kiln import"}};
    m_document["scene"] = 0;
}

float Glb::tamed(float number)
{
    return std::abs(number) < 1e15f ? number : 0.0f;
}

int Glb::add(const char* list, Json item)
{
    m_document[list].push_back(std::move(item));
    return static_cast<int>(m_document[list].size()) - 1;
}

int Glb::addNode(const std::string& name, const Transform& transform, int parent)
{
    const glm::quat turn = transform.rotation;
    const int node = add("nodes", {{"name", name},
                                   {"translation", listOf(transform.position)},
                                   {"rotation", listOf(glm::vec4(turn.x, turn.y, turn.z, turn.w))},
                                   {"scale", listOf(transform.scale)}});
    item("nodes", parent)["children"].push_back(node);
    return node;
}

int Glb::addTopNode(const std::string& name, const glm::mat4& matrix)
{
    // Vertices keep Blender's numbers, as the game's own shaders expect.
    const glm::mat4 turned = glm::mat4(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1) * matrix;
    Json numbers;
    for (int index = 0; index < 16; ++index)
        numbers.push_back(tamed(turned[index / 4][index % 4]));
    const int node = add("nodes", {{"name", name}, {"matrix", numbers}});
    item("scenes", 0)["nodes"].push_back(node);
    return node;
}

int Glb::addImage(const std::string& uri)
{
    const auto [place, isNew] = m_images.try_emplace(uri);
    if (isNew)
        place->second = add("images", {{"uri", uri}});
    return place->second;
}

void Glb::useExtension(const char* name)
{
    Json& used = m_document["extensionsUsed"];
    if (std::ranges::none_of(used, [&name](const Json& each) { return each == name; }))
        used.push_back(name);
}

int Glb::addAccessor(std::span<const std::byte> bytes, int componentType, std::size_t count, int width)
{
    const int view = add("bufferViews", {{"buffer", 0}, {"byteOffset", m_binary.size()}, {"byteLength", bytes.size()}});
    m_binary.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const std::string type = width == 1 ? "SCALAR" : concat(width == 16 ? "MAT" : "VEC", std::min(width, 4));
    return add("accessors",
               {{"bufferView", view}, {"componentType", componentType}, {"count", count / width}, {"type", type}});
}

int Glb::addFloats(std::vector<float> numbers, int width, bool withRange)
{
    std::ranges::transform(numbers, numbers.begin(), tamed);
    const int accessor = addAccessor(std::as_bytes(std::span(numbers)), 5126, numbers.size(), width);
    for (std::size_t axis = 0; withRange && std::cmp_less(axis, width); ++axis) {
        float least = numbers[axis];
        float most = least;
        for (std::size_t index = axis; index < numbers.size(); index += width) {
            least = std::min(least, numbers[index]);
            most = std::max(most, numbers[index]);
        }
        item("accessors", accessor)["min"].push_back(least);
        item("accessors", accessor)["max"].push_back(most);
    }
    return accessor;
}

int Glb::addIndices(std::span<const std::uint32_t> indices)
{
    return addAccessor(std::as_bytes(indices), 5125, indices.size(), 1);
}

int Glb::addJoints(std::span<const std::uint16_t> fours)
{
    return addAccessor(std::as_bytes(fours), 5123, fours.size(), 4);
}

std::string Glb::bytes() const
{
    Json document = m_document;
    if (!m_binary.empty())
        document["buffers"].push_back({{"byteLength", m_binary.size()}});
    std::string text = document.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.append((4 - text.size() % 4) % 4, ' ');
    std::string chunks = concat(littleEndian(text.size()), "JSON", text);
    if (!m_binary.empty())
        chunks += concat(littleEndian(m_binary.size()), "BIN", '\0', m_binary);
    return concat("glTF", littleEndian(2), littleEndian(12 + chunks.size()), chunks);
}

} // namespace kiln::legacy::assets
