#pragma once

#include "import/legacy/assets/Workshop.h"
#include "import/legacy/assets/model/Glb.h"

namespace kiln::legacy::assets {

/// The joint for each vertex group, or -1.
struct Binding {
    std::vector<int> joints;
    int stillJoint = 0; ///< For vertices that follow no bone.
};

/// Writes faces of one mesh as glTF's primitives.
class Primitives {
public:
    /// `mesh` has the space for generated texture coordinates. `binding` is null for a mesh with no skin.
    Primitives(Glb& glb, const Polygons& polygons, Struct mesh, const Binding* binding, Workshop& workshop);

    Glb::Json add(std::span<const Face* const> faces, const Finish& finish, bool asLines);

private:
    using Indices = std::vector<std::uint32_t>;

    /// Corners, by threes or by twos.
    Indices cornersOf(std::span<const Face* const> faces, bool asLines);
    /// Leaves in `corners` indices of the result, which has one of each set of corners that are alike.
    Indices weld(Indices& corners) const;
    std::vector<float> uvsOf(const Indices& vertices, const Mapping& mapping) const;
    void addSkinning(const Indices& vertices, Glb::Json& attributes) const;

    Glb* m_glb;
    const Polygons* m_polygons;
    Struct m_mesh;
    const Binding* m_binding;
    Workshop* m_workshop;
    std::vector<Points> m_normals; ///< By shape and corner.
    std::vector<Points> m_places;  ///< Likewise.
};

} // namespace kiln::legacy::assets
