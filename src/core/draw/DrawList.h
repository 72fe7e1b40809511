#pragma once

#include "core/assets/MaterialData.h"
#include "core/assets/MeshData.h"
#include "core/base/ChangeSet.h"
#include "core/components/Light.h"
#include "core/draw/DrawFilter.h"
#include "core/draw/DrawLine.h"

namespace kiln {

struct LiveTexture;
class ParticleTrack;
struct Particles;

/// The pose of one skinned or morphed item. Morphing comes first, then skinning, then the item's transform.
struct Deformation {
    std::vector<glm::mat4> joints;   ///< Empty unless skinned.
    std::vector<float> morphWeights; ///< One for each of the mesh's targets.
};

/// One mesh with one material in one place. Equal pointers mean equal data, and the data never changes.
struct DrawItem {
    std::shared_ptr<const MeshData> mesh; ///< Null marks a free place in the list.
    std::shared_ptr<const MaterialData> material;
    std::unique_ptr<Deformation> deformation; ///< Null for a rigid item.
    glm::mat4 transform{1.0f};                ///< To world space. It may mirror.
    Bounds bounds;                            ///< In world space, as posed.
    std::uint32_t owner = 0;                  ///< The object's Slot, for picking and outlines.
};

struct DrawLight {
    LightKind kind = LightKind::Point;
    glm::vec3 position{0.0f};
    glm::vec3 direction{0.0f, 0.0f, -1.0f}; ///< The way the light travels.
    /// The linear colour of a white matte surface that faces the light. For a point or a spot, that is at 1 m;
    /// it falls with the square of the distance, and fades to nothing at `range`.
    glm::vec3 intensity{1.0f};
    float range = 0.0f;
    float cosInner = 1.0f; ///< A spot is at full strength within this angle of its direction,
    float cosOuter = 0.0f; ///< and dark beyond this one.
};

/// The particles of one emitter.
struct DrawParticles {
    std::shared_ptr<const ParticleTrack> track; ///< The same pointer in every frame. The renderer catches up with it.
    std::shared_ptr<const Particles> settings;
    Texture texture;
    glm::mat4 carry{1.0f};  ///< From where the track's last step left them to where they are drawn.
    glm::vec3 origin{0.0f}; ///< Of the emitter.
    float scale = 1.0f;
    float lag = 0.0f; ///< The seconds by which the picture is behind the track's last step.
    Bounds bounds;    ///< No particle is outside them.
};

/// All that the renderer knows of a scene. It lasts from frame to frame, and says which items changed, so that
/// nothing is sorted or uploaded again for those that did not.
struct DrawList {
    std::vector<DrawItem> items; ///< Never shrinks, and an item keeps its index.
    ChangeSet replaced;          ///< Items that were added or freed, or in which anything may differ.
    ChangeSet moved;             ///< Items in which only the transform, bounds or deformation may differ.

    std::vector<DrawLine> lines;          ///< Made afresh for each picture.
    std::vector<DrawFilter> filters;      ///< Likewise, in the order in which they run.
    std::vector<DrawParticles> particles; ///< Likewise, in no order.

    std::vector<std::shared_ptr<const LiveTexture>> textures; ///< The .texture files that are in use.

    std::vector<DrawLight> lights;
    glm::vec3 ambient{0.0f};    ///< The linear colour of a white matte surface with no other light.
    glm::vec3 background{0.0f}; ///< Linear.
    float time = 0.0f;          ///< The game's seconds.
    /// The picture changes with `time` alone, wherever it is seen from. See also RenderStats::isAnimated.
    bool isAnimated = false;
};

} // namespace kiln
