#pragma once

#include "core/assets/Model.h"

class btBvhTriangleMeshShape;
class btTriangleIndexVertexArray;
struct btTriangleInfoMap;

namespace kiln {

/// The triangles of a primitive, of a model at rest or of one of its parts, with what Bullet needs made on first use.
/// All bodies that use them share it, whatever their scale.
class Geometry {
public:
    explicit Geometry(const MeshData& mesh);
    /// Of all parts, or of the colliders if it has any; in the model's space.
    explicit Geometry(const Model& model);
    ~Geometry();

    /// One for each of the model's parts that has triangles or, if it has colliders, for each of those.
    static std::vector<std::shared_ptr<Geometry>> partsOf(const Model& model);

    bool empty() const { return m_indices.empty(); }
    /// Whether it is made of colliders, none of which is named as convex.
    bool wantsTriangles() const { return m_wantsTriangles; }
    const Bounds& bounds() const { return m_bounds; }
    const std::vector<glm::vec3>& positions() const { return m_positions; }
    const std::vector<int>& indices() const { return m_indices; } ///< Three for each triangle.

    /// The corners of the convex hull, or of one just inside it if they would be too many to collide quickly.
    const std::vector<glm::vec3>& hull();
    btBvhTriangleMeshShape& triangles();

private:
    void add(const std::vector<glm::vec3>& positions, const MeshData& mesh);

    std::vector<glm::vec3> m_positions;
    std::vector<int> m_indices;
    Bounds m_bounds;
    bool m_wantsTriangles = false;
    std::vector<glm::vec3> m_hull;
    std::unique_ptr<btTriangleIndexVertexArray> m_array;
    std::unique_ptr<btTriangleInfoMap> m_edgeAngles;
    std::unique_ptr<btBvhTriangleMeshShape> m_triangles;
};

} // namespace kiln
