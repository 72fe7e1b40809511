#pragma once

#include "core/base/Recycled.h"
#include "render/RenderTypes.h"
#include "render/gl/Gl.h"

#include <cmath>
#include <optional>

namespace kiln {

class FrameInputs;
class GpuScene;
class Lighting;
class LiveImage;
class ParticlePass;
class ScenePass;
struct DrawList;
struct Image;
struct View;

/// What all textures of one frame are drawn from. The scene is up to date with the list.
struct TextureFrame {
    Gl& gl;
    const DrawList& list;
    const GpuScene& scene;
    FrameInputs& inputs; ///< Free to be changed.
    Lighting& lighting;
    ParticlePass& particles;
    RenderStats& stats;
    bool drawsOtherScenes = true;

    /// Draws the lit scene and its particles, with no screen effect. The target stays bound.
    void drawScene(ScenePass& pass, const View& view, const RenderTarget& target, const RenderOptions& options) const;
};

/// Makes the pictures of one LiveTexture. There is one kind for each kind of source.
class TextureFeed {
public:
    virtual ~TextureFeed() = default;

    /// Links and reports what it needs, without drawing.
    virtual void prepare() {}

    /// Whether it wants another picture, whatever has become of its inputs.
    virtual bool isDue(float time) = 0;
    /// Whether a new picture in one of its inputs makes it due.
    virtual bool followsInputs() const { return false; }
    /// Whether the passing of time alone will make it due.
    virtual bool isAnimated() const { return false; }
    /// The images that its next picture may read.
    virtual RecycledVector<const Image*> inputs(const TextureFrame& /*frame*/) const { return {}; }

    /// Writes the picture, and may leave any OpenGL state behind.
    virtual void draw(const TextureFrame& frame, LiveImage& image) = 0;
};

/// Cuts time into the steps of a rate limit, and remembers the last in which a picture was drawn.
class Pace {
public:
    /// With a rate of 0, every moment is a step of its own.
    bool isNewStep(float time, float rate) const { return m_step != stepAt(time, rate); }
    void note(float time, float rate) { m_step = stepAt(time, rate); }

private:
    static double stepAt(double time, double rate) { return rate > 0.0 ? std::floor(time * rate + 1e-3) : time; }

    std::optional<double> m_step;
};

} // namespace kiln
