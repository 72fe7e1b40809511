#pragma once

#include "core/draw/DrawList.h"

namespace kiln {

class Diagnostics;
class Placements;
class SceneInstance;
class TextureLibrary;

namespace particles {

class Emitter;
class Emitters;
class Preview;

/// Puts a World's emitters in a DrawList.
class ParticleItems {
public:
    ParticleItems(SceneInstance& instance, TextureLibrary& textures, Diagnostics& diagnostics);

    /// For the list's time. `blend` is as for Extractor::extract().
    void update(DrawList& list, const Placements& placements, float blend);

private:
    Texture textureOf(const Emitter& emitter);
    DrawParticles itemFor(const Emitter& emitter, const Placements& placements, float lag);

    SceneInstance* m_instance;
    TextureLibrary* m_textures;
    Diagnostics* m_diagnostics;
    const Emitters* m_running;
    Preview* m_preview;
};

} // namespace particles
} // namespace kiln
