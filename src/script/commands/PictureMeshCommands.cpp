#include "core/base/Text.h"
#include "game/materials/Retouches.h"
#include "script/commands/PictureCommands.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace kiln::script::picture {
namespace {

/// A vertex array as Blender has it: in the object's space, with (0, 0) at an image's bottom left, and with colours as
/// shown. Each value is a point or a direction of four numbers, so that one matrix can map any of them.
class VertexArray {
public:
    enum Kind { Position, Normal, Color, FirstUv, SecondUv, KindCount };

    VertexArray(int kind, const glm::mat4& toObject)
        : m_kind(kind)
        , m_toObject(toObject)
        , m_toMesh(glm::inverse(toObject))
    {}

    glm::vec4 read(const MeshData& mesh, std::size_t at) const
    {
        if (m_kind == Position)
            return m_toObject * glm::vec4(mesh.positions[at], 1.0f);
        if (m_kind == Normal)
            return mesh.normals.empty() ? glm::vec4(0, 0, 1, 0) : m_toObject * glm::vec4(mesh.normals[at], 0.0f);
        if (m_kind == Color)
            return mesh.colors.empty() ? glm::vec4(1.0f) : glm::convertLinearToSRGB(mesh.colors[at], 2.4f);
        const std::vector<glm::vec2>& uvs = mesh.uvs[m_kind - FirstUv];
        return uvs.empty() ? glm::vec4(0, 0, 0, 1) : glm::vec4(uvs[at].x, 1.0f - uvs[at].y, 0.0f, 1.0f);
    }

    void write(MeshData& mesh, std::size_t at, glm::vec4 value) const
    {
        const std::size_t count = mesh.positions.size();
        if (m_kind == Position) {
            mesh.positions[at] = m_toMesh * glm::vec4(glm::vec3(value), 1.0f);
        } else if (m_kind == Normal) {
            mesh.normals.resize(count, m_toMesh[2]);
            mesh.normals[at] = m_toMesh * glm::vec4(glm::vec3(value), 0.0f);
        } else if (m_kind == Color) {
            mesh.colors.resize(count, glm::vec4(1.0f));
            mesh.colors[at] = glm::convertSRGBToLinear(glm::clamp(value, 0.0f, 1.0f), 2.4f);
        } else {
            mesh.uvs[m_kind - FirstUv].resize(count, {0.0f, 1.0f});
            mesh.uvs[m_kind - FirstUv][at] = {value.x, 1.0f - value.y};
        }
    }

private:
    int m_kind;
    glm::mat4 m_toObject;
    glm::mat4 m_toMesh;
};

/// What the arguments (model, part, kind, ...) name.
struct NamedArray {
    const ModelPart* part;
    VertexArray array;
};

Result<NamedArray> arrayNamed(const Request& request, std::size_t kindArgument = 2)
{
    const Result<PlacedPart> placed = partNamed(request, 0);
    if (!placed)
        return placed.error();
    const int kind = indexIn(request.number(kindArgument), VertexArray::KindCount);
    if (kind < 0)
        return Error{{}, "vertices have no such value"};
    return NamedArray{placed->part, {kind, placed->toObject}};
}

/// (model): [material, vertices, triangles] for each part.
Result<Datum> listParts(const Request& request)
{
    const Result<std::vector<PlacedPart>> parts = partsOf(request, request.text(0));
    if (!parts)
        return parts.error();
    Datum::List all;
    all.reserve(parts->size());
    for (const PlacedPart& each : *parts) {
        const MeshData& mesh = *each.part->mesh;
        const std::int64_t triangles = mesh.topology == Topology::Triangles ? std::ssize(mesh.indices) / 3 : 0;
        all.emplace_back(Datum::List{Value(request.world().service<Retouches>().baseOf(*each.part)->name),
                                     Value(static_cast<std::int64_t>(mesh.positions.size())), Value(triangles)});
    }
    return Datum(std::move(all));
}

/// (model, part): three for each triangle.
Result<Datum> readIndices(const Request& request)
{
    const Result<PlacedPart> placed = partNamed(request, 0);
    if (!placed)
        return placed.error();
    Datum::List all;
    all.reserve(placed->part->mesh->indices.size());
    for (const std::uint32_t index : placed->part->mesh->indices)
        all.emplace_back(Value(std::int64_t{index}));
    return Datum(std::move(all));
}

/// (model, part, kind, first, count)
Result<Datum> readVertices(const Request& request)
{
    const Result<NamedArray> named = arrayNamed(request);
    if (!named)
        return named.error();
    const MeshData& mesh = request.world().service<Retouches>().verticesOf(*named->part);
    const int first = indexIn(request.number(3), mesh.positions.size() + 1);
    const int count = first < 0 ? -1 : indexIn(request.number(4), mesh.positions.size() - first + 1);
    if (count < 0)
        return Error{{}, "the mesh has no such vertex"};
    Datum::List all;
    all.reserve(count);
    for (int at = first; at < first + count; ++at)
        all.emplace_back(Value(named->array.read(mesh, at)));
    return Datum(std::move(all));
}

/// (model, part, kind, vertex, [up to four numbers])
Result<Datum> writeVertex(const Request& request)
{
    const Result<NamedArray> named = arrayNamed(request);
    if (!named)
        return named.error();
    const int at = indexIn(request.number(3), named->part->mesh->positions.size());
    if (at < 0)
        return Error{{}, "the mesh has no such vertex"};
    std::vector<float> numbers = numbersOf(request.list(4));
    numbers.resize(4);
    named->array.write(request.world().service<Retouches>().edit(*named->part), at, glm::make_vec4(numbers.data()));
    return Datum();
}

/// (model, part, kind, the kind to read, [a matrix, row by row])
Result<Datum> mapVertices(const Request& request)
{
    const Result<NamedArray> to = arrayNamed(request);
    const Result<NamedArray> from = to ? arrayNamed(request, 3) : to;
    if (!from)
        return from.error();
    std::vector<float> numbers = numbersOf(request.list(4));
    numbers.resize(16);
    const glm::mat4 matrix = glm::transpose(glm::make_mat4(numbers.data()));
    MeshData& mesh = request.world().service<Retouches>().edit(*to->part);
    for (std::size_t at = 0; at < mesh.positions.size(); ++at)
        to->array.write(mesh, at, matrix * from->array.read(mesh, at));
    return Datum();
}

/// (model): its least and its greatest corner.
Result<Datum> boundsOfModel(const Request& request)
{
    const Result<std::vector<PlacedPart>> parts = partsOf(request, request.text(0));
    if (!parts)
        return parts.error();
    Bounds bounds;
    for (const PlacedPart& each : *parts)
        bounds.add(request.world().service<Retouches>().meshOf(*each.part)->bounds.transformed(each.toObject));
    if (bounds.empty())
        bounds.add(glm::vec3(0.0f));
    return Datum(Datum::List{Value(bounds.min), Value(bounds.max)});
}

/// The weights of a triangle's corners for the point of it that is about nearest to `point`.
glm::vec3 weightsNear(const glm::mat3& corners, glm::vec3 point)
{
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    glm::vec3 weights(0.0f);
    for (int corner = 0; corner < 3; ++corner) {
        const glm::vec3 area = glm::cross(corners[(corner + 1) % 3] - point, corners[(corner + 2) % 3] - point);
        weights[corner] = std::max(glm::dot(area, normal), 0.0f);
    }
    const float sum = weights.x + weights.y + weights.z;
    return sum > 0.0f ? weights / sum : glm::vec3(1.0f, 0.0f, 0.0f);
}

/// (model, a point in the object's space): [part, triangle, the weights of its corners], or nothing.
Result<Datum> nearestTriangle(const Request& request)
{
    const Result<std::vector<PlacedPart>> parts = partsOf(request, request.text(0));
    if (!parts)
        return parts.error();
    Datum nearest;
    float least = std::numeric_limits<float>::max();
    for (int index = 0; index < std::ssize(*parts); ++index) {
        const PlacedPart& placed = (*parts)[index];
        const MeshData& mesh = request.world().service<Retouches>().verticesOf(*placed.part);
        const glm::vec3 point = glm::inverse(placed.toObject) * glm::vec4(request.vector(1), 1.0f);
        for (int first = 0; mesh.topology == Topology::Triangles && first + 2 < std::ssize(mesh.indices); first += 3) {
            const glm::mat3 corners(mesh.positions[mesh.indices[first]], mesh.positions[mesh.indices[first + 1]],
                                    mesh.positions[mesh.indices[first + 2]]);
            const glm::vec3 weights = weightsNear(corners, point);
            if (const float distance = glm::distance(corners * weights, point); distance < least) {
                least = distance;
                nearest = Datum::List{Value(index), Value(first / 3), Value(weights)};
            }
        }
    }
    return nearest;
}

} // namespace

std::span<const Command> meshCommands()
{
    static constexpr Command all[] = {
        {"picture.parts", "T", listParts},
        {"picture.indices", "TN", readIndices},
        {"picture.vertices", "TNNNN", readVertices},
        {"picture.writeVertex", "TNNNL", writeVertex},
        {"picture.mapVertices", "TNNNL", mapVertices},
        {"picture.bounds", "T", boundsOfModel},
        {"picture.nearestTriangle", "TV", nearestTriangle},
    };
    return all;
}

} // namespace kiln::script::picture
