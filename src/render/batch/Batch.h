#pragma once

#include "render/batch/CustomUniforms.h"
#include "render/batch/MeshFeed.h"
#include "render/store/Stores.h"

namespace kiln {

struct DrawItem;

/// Items that can be drawn in one call, as they share a mesh, a Look and a winding, and all or none cast shadows.
class Batch {
public:
    /// Equal for the items of one batch. In its order, opaque comes before masked, and changes of program are
    /// rarest, then those of textures, then those of mesh.
    struct Key {
        Features features;
        std::uintptr_t shader = 0;
        std::uint32_t look = 0;
        std::uint32_t mesh = 0;
        bool mirrored = false;
        bool castsShadow = false;

        auto operator<=>(const Key&) const = default;
    };

    static Key keyFor(const GpuMesh& mesh, const Look& look, const DrawItem& item);

    Batch(const Key& key, std::shared_ptr<const GpuMesh> mesh, std::shared_ptr<const Look> look);

    /// Widens the program to what one more material needs, so that no difference in numbers splits a batch.
    void require(Features needs) { m_needs = m_needs | needs; }

    /// Finds the program for a scene and a pass, or else the error colour's. Cheap when nothing has changed.
    void prepare(Stores& stores, Features context);

    /// Sets the program, textures, uniforms and faces. False if there is nothing to draw with.
    bool bind(Gl& gl, float time) const;

    const Key& key() const { return m_key; }
    const GpuMesh& mesh() const { return *m_mesh; }
    Blending blending() const { return m_look->example->blending; }
    /// Both are null for the built-in shader.
    const std::shared_ptr<const CustomShader>& shader() const { return m_look->shader; }
    const CustomUniforms* uniforms() const { return m_uniforms ? &*m_uniforms : nullptr; }

    // These follow the last prepare().

    /// Null if there is nothing to draw with.
    const Program* program() const { return m_program ? m_program->program.get() : nullptr; }
    /// Whether the error colour stands in for its own shader.
    bool shaderFails() const { return shader() && !m_uniforms && !m_look->example->broken; }
    bool readsTime() const { return m_program && m_program->readsTime; }
    /// Whether its shader may move vertices or cut holes.
    bool hasShapeOfItsOwn() const
    {
        return m_ignoresBounds || m_key.features.has(Feature::Mask) || (m_program && m_program->discards);
    }
    const MeshFeed& feed() const { return m_feed; }
    bool isBlended() const { return m_blended; }
    /// Whether its inside shows through its outside, so that back faces must be drawn first.
    bool needsTwoSides() const { return m_blended && m_doubleSided && m_feed.hasFaces() && !m_mesh->isFlat(); }
    /// A custom stage may put vertices anywhere, whatever the bounds say.
    bool ignoresBounds() const { return m_ignoresBounds; }

    /// Whether its mesh's levels of detail can stand for the mesh, and whether its facings can.
    bool takesLevels() const { return m_takesLevels; }
    bool takesFacings() const { return m_takesFacings; }

    /// What draws its items where only their depth counts. Null if no pass of the context wants that.
    const Batch* depthTwin() const { return m_depthTwin.get(); }

    bool isInUse() const { return !items.empty() || isForeseen; }

    std::vector<std::uint32_t> items; ///< In no order.
    std::uint32_t rank = 0;           ///< Its place among its scene's batches.
    bool isForeseen = false;          ///< Items may join it, so it keeps its programs without any.

private:
    void allowCuts(Features features);
    void prepareDepthTwin(Stores& stores, Features features);
    bool useProgram(Stores& stores, const std::shared_ptr<const CustomShader>& shader, Features features);

    Key m_key;
    std::shared_ptr<const GpuMesh> m_mesh;
    std::shared_ptr<const Look> m_look;
    MeshFeed m_feed;
    Features m_needs;
    std::optional<Features> m_preparedFor;
    std::shared_ptr<const SurfaceProgram> m_program;
    std::optional<CustomUniforms> m_uniforms;
    std::unique_ptr<Batch> m_depthTwin;
    bool m_blended = false;
    bool m_doubleSided = false;
    bool m_ignoresBounds = false;
    bool m_takesLevels = false;
    bool m_takesFacings = false;
};

} // namespace kiln
