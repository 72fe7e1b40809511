#include "physics/shapes/Geometry.h"

#include "core/assets/NodeRole.h"
#include "core/assets/Pose.h"
#include "physics/BulletMath.h"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <LinearMath/btConvexHullComputer.h>

#include <algorithm>
#include <span>

namespace kiln {
namespace {

constexpr int mostHullCorners = 128;
/// Bullet's compact tree has 21 bits for a triangle's number.
constexpr int mostQuantizedTriangles = 1 << 21;

glm::mat4 skinningOf(const MeshData& mesh, std::size_t vertex, const Skin& skin, const Pose& pose)
{
    glm::mat4 sum(0.0f);
    for (std::size_t set = 0; set < mesh.joints.size() && !mesh.joints[set].empty(); ++set) {
        for (int i = 0; i < 4; ++i) {
            const int joint = mesh.joints[set][vertex][i];
            if (const float weight = mesh.weights[set][vertex][i]; weight != 0.0f)
                sum += pose.matrix(skin.joints[joint]) * skin.inverseBind[joint] * weight;
        }
    }
    return sum;
}

/// Calls `visit(positions, mesh, node)` for each part that collides, with its vertices where they are drawn at rest.
template <class Visit> void forEachPartAtRest(const Model& model, const Visit& visit)
{
    Pose pose;
    pose.evaluate(model, nullptr, 0.0f);
    const bool isMarked = hasColliders(model);
    for (int index = 0; index < std::ssize(model.nodes); ++index) {
        const ModelNode& node = model.nodes[index];
        if (isMarked && !NodeRole::of(node.name).collides)
            continue;
        for (const ModelPart& part : node.parts) {
            const MeshData& mesh = *part.mesh;
            std::vector<glm::vec3> positions = mesh.positions;
            for (std::size_t i = 0; i < positions.size(); ++i) {
                const glm::mat4 toModel = node.skin >= 0 && mesh.isSkinned()
                                              ? skinningOf(mesh, i, model.skins[node.skin], pose)
                                              : pose.matrix(index);
                positions[i] = toModel * glm::vec4(positions[i], 1.0f);
            }
            visit(positions, mesh, node);
        }
    }
}

/// The corners that lie furthest along the axes, and in directions that spiral evenly over a sphere.
std::vector<glm::vec3> outermostOf(const std::vector<glm::vec3>& corners, const Bounds& bounds)
{
    std::vector<glm::vec3> directions{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    constexpr int spiral = mostHullCorners - 6;
    constexpr float goldenAngle = 2.3999632f;
    for (int i = 0; i < spiral; ++i) {
        const float z = 1.0f - static_cast<float>(2 * i + 1) / spiral;
        const float angle = goldenAngle * static_cast<float>(i);
        directions.emplace_back(glm::vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1.0f - z * z), z);
    }

    // Many directions find the same corner. The room that this leaves goes to the rim of a base that is nearly flat,
    // without which a skittle or a bottle would not stand.
    constexpr int rim = 16;
    for (const float lean : {0.1f, 0.02f}) {
        for (int i = 0; i < rim; ++i) {
            const float angle = SIMD_2_PI * static_cast<float>(i) / rim;
            directions.emplace_back(glm::vec2(std::cos(angle), std::sin(angle)) * lean, -1.0f);
        }
    }

    std::vector<glm::vec3> kept;
    for (const glm::vec3 direction : directions) {
        const glm::vec3 stretched = direction / glm::max(bounds.halfSize(), 1e-6f); // Or a pole would keep only ends.
        const glm::vec3 corner =
            std::ranges::max(corners, {}, [stretched](glm::vec3 each) { return glm::dot(each, stretched); });
        if (std::ssize(kept) < mostHullCorners && std::ranges::find(kept, corner) == kept.end())
            kept.push_back(corner);
    }
    return kept;
}

} // namespace

Geometry::Geometry(const MeshData& mesh)
{
    add(mesh.positions, mesh);
}

Geometry::Geometry(const Model& model) : m_wantsTriangles(hasColliders(model))
{
    forEachPartAtRest(model, [this](const auto& positions, const MeshData& mesh, const ModelNode& node) {
        add(positions, mesh);
        m_wantsTriangles &= !NodeRole::of(node.name).isConvex;
    });
}

Geometry::~Geometry() = default;

std::vector<std::shared_ptr<Geometry>> Geometry::partsOf(const Model& model)
{
    std::vector<std::shared_ptr<Geometry>> parts;
    const ModelNode* last = nullptr;
    forEachPartAtRest(model, [&](const auto& positions, const MeshData& mesh, const ModelNode& node) {
        const NodeRole role = NodeRole::of(node.name);
        if (std::exchange(last, &node) != &node || !role.collides) // A collider is one, whatever its materials.
            parts.push_back(std::make_shared<Geometry>(MeshData()));
        parts.back()->add(positions, mesh);
        parts.back()->m_wantsTriangles = role.collides && !role.isConvex;
    });
    std::erase_if(parts, [](const auto& part) { return part->empty(); });
    return parts;
}

void Geometry::add(const std::vector<glm::vec3>& positions, const MeshData& mesh)
{
    if (mesh.topology != Topology::Triangles || mesh.indices.size() < 3 || !std::ranges::all_of(positions, isSimulable))
        return;
    // Parts may share one array of vertices, so only those that this one uses are taken.
    std::vector<int> places(positions.size(), -1);
    for (const std::uint32_t index : std::span(mesh.indices).first(mesh.indices.size() / 3 * 3)) {
        if (places[index] < 0) {
            places[index] = static_cast<int>(m_positions.size());
            m_positions.push_back(positions[index]);
            m_bounds.add(positions[index]);
        }
        m_indices.push_back(places[index]);
    }
}

const std::vector<glm::vec3>& Geometry::hull()
{
    if (m_hull.empty()) {
        btConvexHullComputer computer;
        computer.compute(&m_positions.front().x, sizeof(glm::vec3), static_cast<int>(m_positions.size()), 0.0f, 0.0f);
        for (int i = 0; i < computer.vertices.size(); ++i)
            m_hull.push_back(toGlm(computer.vertices[i]));
        if (m_hull.size() > mostHullCorners)
            m_hull = outermostOf(m_hull, m_bounds);
    }
    return m_hull;
}

btBvhTriangleMeshShape& Geometry::triangles()
{
    if (!m_triangles) {
        const int count = static_cast<int>(m_indices.size() / 3);
        m_array = std::make_unique<btTriangleIndexVertexArray>(count, m_indices.data(), int{3 * sizeof(int)},
                                                               static_cast<int>(m_positions.size()),
                                                               &m_positions.front().x, int{sizeof(glm::vec3)});
        m_triangles = std::make_unique<btBvhTriangleMeshShape>(m_array.get(), count < mostQuantizedTriangles);
        m_edgeAngles = std::make_unique<btTriangleInfoMap>();
        btGenerateInternalEdgeInfo(m_triangles.get(), m_edgeAngles.get());
    }
    return *m_triangles;
}

} // namespace kiln
