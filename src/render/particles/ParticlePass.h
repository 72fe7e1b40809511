#pragma once

#include "render/particles/ParticlePrograms.h"
#include "render/particles/Swarm.h"
#include "render/store/TextureStore.h"

#include <unordered_map>

namespace kiln {

class FrameInputs;
class SceneBuffer;
struct DrawList;
struct DrawParticles;
struct View;

/// Simulates a list's particles, and draws them over the scene.
class ParticlePass {
public:
    explicit ParticlePass(Stores& stores);

    /// Links what they need, from whatever distance they are seen.
    void prepare(const DrawList& list);

    /// Chooses the emitters that are in view and sorts them. The list must not change before draw().
    void select(const DrawList& list, const View& view, glm::ivec2 size);
    /// Whether any of those must read the scene's depth.
    bool needsDepth() const;
    /// Into the bound framebuffer, which holds the scene. Without a buffer in use, none is soft.
    void draw(const FrameInputs& frame, SceneBuffer* scene, RenderStats& stats);

    /// See Renderer::readParticles().
    std::vector<GpuParticle> read(const DrawList& list);

private:
    struct Entry {
        Swarm swarm;
        GpuTexture texture;
        bool isListed = true;
    };
    struct Chosen {
        const DrawParticles* item = nullptr;
        ParticlePrograms::Job job{};
        float depth = 0.0f;
    };

    Entry& entryFor(const DrawParticles& item);
    void dropUnlisted(const DrawList& list);

    Stores* m_stores;
    ParticlePrograms m_programs;
    float m_widestPoint = 0.0f; ///< In pixels.
    std::unordered_map<const ParticleTrack*, Entry> m_entries;
    std::vector<Chosen> m_chosen;               ///< From back to front.
    std::vector<const DrawParticles*> m_unseen; ///< Those that are stepped all the same.
    bool m_isAnimated = false;
};

} // namespace kiln
