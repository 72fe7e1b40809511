#include "physics/shapes/Polyhedron.h"

#include "physics/BulletMath.h"

#include <LinearMath/btConvexHullComputer.h>

namespace kiln {

std::vector<Face> facesAround(std::span<const glm::vec3> points)
{
    if (points.empty())
        return {};
    btConvexHullComputer hull;
    hull.compute(&points.front().x, sizeof(glm::vec3), static_cast<int>(points.size()), 0.0f, 0.0f);

    std::vector<Face> faces;
    for (int i = 0; i < hull.faces.size(); ++i) {
        Face& face = faces.emplace_back();
        const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[i]];
        for (const auto* edge = first; face.empty() || edge != first; edge = edge->getNextEdgeOfFace())
            face.push_back(toGlm(hull.vertices[edge->getSourceVertex()]));
    }
    return faces;
}

} // namespace kiln
