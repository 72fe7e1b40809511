#pragma once

#include "core/terrain/Heightmap.h"

#include <BulletCollision/CollisionShapes/btConcaveShape.h>

namespace kiln {

/// A Heightmap's triangles for Bullet, around the middle of its bounds. The map must outlive it.
///
/// Unlike btHeightfieldTerrainShape it may be mirrored, and it needs no table to tell a seam from a ridge, so making
/// one after each stroke of a brush costs next to nothing.
class Heightfield final : public btConcaveShape {
public:
    /// `size` is as a ShapePiece's.
    Heightfield(const Heightmap& map, glm::vec3 size);

    glm::vec3 vertex(glm::ivec2 point) const;

    /// What the `normal` of a contact at a point should be. Bullet looks at each triangle alone, and so finds contacts
    /// with seams that the ground has no edge at.
    glm::vec3 settledNormal(glm::vec3 point, glm::vec3 normal) const;

    void processAllTriangles(btTriangleCallback* callback, const btVector3& min, const btVector3& max) const override;
    void getAabb(const btTransform& frame, btVector3& min, btVector3& max) const override;
    const btVector3& getLocalScaling() const override { return m_stretch; }
    void setLocalScaling(const btVector3& scaling) override { m_stretch = scaling; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Heightfield"; }

private:
    glm::vec3 toMap(const btVector3& point) const;
    void processCell(btTriangleCallback& callback, glm::ivec2 cell, const Bounds& area) const;

    const Heightmap* m_map;
    Bounds m_bounds;
    btVector3 m_stretch;
};

} // namespace kiln
