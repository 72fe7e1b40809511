#pragma once

#include "render/RenderTypes.h"
#include "render/gl/Framebuffer.h"

#include <vector>

namespace kiln {

class Cover;
struct Stores;

/// Stands in for a target while the scene is drawn, in the frames in which a pass must read the scene's colour or
/// depth: a window's cannot be sampled, and its depth cannot be copied on all drivers.
///
/// A pass that needs it says so in Renderer::draw(), before the scene is drawn. It may then call copyDepth() at any
/// point, and go on drawing.
class SceneBuffer {
public:
    SceneBuffer(Stores& stores, Cover& cover) : m_stores(&stores), m_cover(&cover) {}

    /// Returns what to draw the scene into: a buffer with the target's size and samples or, if none `isWanted` or the
    /// driver cannot make one, the target itself. With `keepsColor`, it starts with the target's picture.
    /// Call it before a Painter is made, as it puts back OpenGL's defaults.
    RenderTarget begin(const RenderTarget& target, bool isWanted, bool keepsColor, GLenum format);
    /// Has the next few calls of begin() keep the buffers that they do not use.
    void keepSpares() { m_sparingDraws = mostIdleDraws; }
    /// Whether begin() gave a buffer. The functions below need one.
    bool isInUse() const { return m_buffers.has_value(); }

    /// A GL_TEXTURE_2D of the depth so far, from 0 at the near plane to 1 at the far one; 0 if none can be made.
    /// The buffer stays bound. Call it before binding textures, as it may unbind that of the active unit.
    GLuint copyDepth();
    /// A GL_TEXTURE_2D of the finished picture, with its samples merged.
    GLuint resolveColor();

    /// Has resolveColor() give this picture instead, until the next begin().
    void replaceColor(GLuint picture) { m_replacement = picture; }

    /// These write to the target, and leave it bound.
    void presentColor();
    void presentDepth();

private:
    struct Buffers {
        int targetSamples = 0;
        GLenum format = GL_RGBA8;
        Framebuffer scene;
        Framebuffer color;
        std::optional<Framebuffer> depth;
        int idleDraws = 0;
    };

    /// The panes of one frame differ in size, and must not have their buffers made anew in every frame.
    static constexpr int mostIdleDraws = 8;

    Result<> resize(int targetSamples, GLenum format);
    void takeTargetsColor();
    void blit(GLuint from, GLuint to, GLbitfield what);

    Stores* m_stores;
    Cover* m_cover;
    RenderTarget m_target;
    std::optional<Buffers> m_buffers;
    std::vector<Buffers> m_spares;
    int m_sparingDraws = 0;
    GLuint m_replacement = 0;
};

} // namespace kiln
