#pragma once

#include "core/assets/MaterialData.h"
#include "core/assets/MeshData.h"
#include "core/base/ChangeSet.h"
#include "core/components/Environment.h"
#include "core/draw/DrawFilter.h"
#include "core/draw/DrawLight.h"
#include "core/draw/DrawLine.h"

namespace kiln {

struct BakedLight;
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
    bool castsShadow = true;
    bool maySimplify = true;        ///< Whether one of the mesh's coarser levels may stand for it.
    glm::vec2 lightmapOrigin{0.0f}; ///< In the texels of the list's lightmap.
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

    /// The items that play may add. They are not drawn, but their programs are linked and their data is uploaded.
    const DrawList* foreseen = nullptr;

    std::vector<DrawLight> lights; ///< Without those that `baked` stands in for.
    LightUses foreseenLights;      ///< Those that play may add or wake.
    std::shared_ptr<const BakedLight> baked;
    std::vector<DrawProbe> probes;
    DrawSky sky;
    Environment environment;    ///< For its fog and its picture; the members around this stand for its sky.
    glm::vec3 ambient{0.0f};    ///< The linear colour of a white matte surface with no other light.
    glm::vec3 background{0.0f}; ///< Linear.
    float time = 0.0f;          ///< The game's seconds.
    /// The picture changes with `time` alone, wherever it is seen from. See also RenderStats::isAnimated.
    bool isAnimated = false;

    /// The one that can cast shadows, and that custom shaders and particles know of. Null if there is none.
    const DrawLight* firstSun() const
    {
        const auto found = std::ranges::find(lights, LightKind::Sun, &DrawLight::kind);
        return found == lights.end() ? nullptr : &*found;
    }
};

} // namespace kiln
