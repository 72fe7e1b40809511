#pragma once

#include "render/effects/OcclusionPass.h"
#include "render/gl/BufferTexture.h"
#include "render/light/BakedTextures.h"
#include "render/light/LampGrid.h"
#include "render/light/LightingBlock.h"
#include "render/light/QualityPreset.h"
#include "render/light/ReflectionMaps.h"
#include "render/light/SkyPass.h"
#include "render/pass/DepthPass.h"
#include "render/shadow/LampShadows.h"
#include "render/shadow/SunShadows.h"

namespace kiln {

/// All that lit shaders read beyond the frame's inputs. What a list does not use takes no time and no memory.
class Lighting {
public:
    enum class Purpose {
        Screen,
        Texture,    ///< It has no ambient occlusion.
        Reflection, ///< Nor reflection probes, and its colours stay linear.
    };

    Lighting(Stores& stores, Cover& cover, GpuScene& scene, FrameInputs& frame);

    void setQuality(Quality quality);
    const QualityPreset& preset() const { return *m_preset; }

    /// What a list's light asks of a shader, wherever it is seen from.
    Features featuresFor(const DrawList& list) const;

    /// Catches up with what does not depend on a view. The scene must be up to date, for `context`.
    void update(const DrawList& list, Features context);
    /// Draws what a picture's light needs, and then sends and binds it and the frame's inputs. It leaves OpenGL's
    /// defaults behind, but any framebuffer and viewport.
    void beginPicture(const DrawList& list, const View& view, glm::ivec2 size, Purpose purpose, RenderStats& stats);
    /// Binds what was last sent.
    void bind();

    SkyPass& sky() { return m_sky; }

    /// The list's that count, in the order of their layers.
    std::span<const DrawProbe> probes() const { return m_probes; }
    bool isCaptured(std::size_t probe) const { return m_captured[probe] == m_probes[probe]; }
    /// `cube` has all its levels.
    void takeCapture(std::size_t probe, GLuint cube);

private:
    void chooseProbes(const DrawList& list);
    void updateSkyLight(const DrawSky& sky);
    void sendLamps(const DrawList& list, const View& view, glm::ivec2 size, RenderStats& stats);

    Stores* m_stores;
    GpuScene* m_scene;
    FrameInputs* m_frame;
    Quality m_automatic;
    const QualityPreset* m_preset = nullptr;
    Features m_context;
    LightingBlock m_block;
    GlBuffer m_buffer;

    DepthPass m_depths;
    SunShadows m_sunShadows;
    LampShadows m_lampShadows;
    OcclusionPass m_occlusion;
    std::vector<SeenLamp> m_seenLamps; ///< Kept for its memory.
    LampGrid m_grid;
    BufferTexture m_lamps;
    BufferTexture m_clusters;
    std::size_t m_mostClusterEntries;

    SkyPass m_sky;
    DrawSky m_skyLight; ///< What the block and the first layer were made from.
    ReflectionMaps m_reflections;
    std::vector<DrawProbe> m_probes;
    std::vector<std::optional<DrawProbe>> m_captured;
    BakedTextures m_baked;
};

} // namespace kiln
