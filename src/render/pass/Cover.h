#pragma once

#include "render/gl/GlObject.h"

#include <map>
#include <memory>

namespace kiln {

class Program;
struct RenderTarget;
struct Stores;

/// Runs a fragment stage once for each pixel of a target. Unlike a blit, this works between any two formats.
class Cover {
public:
    explicit Cover(Stores& stores) : m_stores(&stores) {}

    /// Binds a target, and puts back OpenGL's defaults.
    void aimAt(const RenderTarget& target);
    /// Makes ready to run a file of shaders/ that reads `source`. Null, after a report, if the driver refuses it.
    const Program* use(std::string_view file, GLuint source, GLenum sourceTarget = GL_TEXTURE_2D,
                       std::string_view defines = {});
    /// Has the last use() read its source with smoothing, and no further than its edges.
    void smoothSource();
    /// With the program in use, whose vertex stage must make the triangle out of gl_VertexID.
    void draw();

    /// All three, for a picture of the target's size.
    void copy(GLuint picture, const RenderTarget& target);

    /// Since the last call.
    int takeDrawCalls() { return std::exchange(m_drawCalls, 0); }

private:
    Stores* m_stores;
    std::optional<GlVertexArray> m_noVertices;
    std::optional<GlSampler> m_smooth;
    std::map<std::string, std::shared_ptr<const Program>> m_programs; ///< By file and defines.
    std::string m_key;                                                ///< Kept for its memory.
    int m_drawCalls = 0;
};

} // namespace kiln
