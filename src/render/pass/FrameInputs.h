#pragma once

#include "render/gl/BufferTexture.h"
#include "render/shader/Features.h"

#include <vector>

namespace kiln {

struct DrawList;
struct View;

/// The camera and the lights of one picture, as shaders/frame.glsl and shaders/lighting.glsl read them.
class FrameInputs {
public:
    explicit FrameInputs(Gl& gl) : m_gl(&gl), m_block(gl), m_lights(gl) {}

    /// What a list's lights ask of a shader, wherever they are seen from.
    static Features featuresFor(const DrawList& list);

    /// Sends and binds them for a picture of `size`.
    void update(const DrawList& list, const View& view, glm::ivec2 size);

    const glm::mat4& view() const { return m_view; }
    const glm::mat4& projection() const { return m_projection; }
    glm::mat4 worldToClip() const { return m_projection * m_view; }

private:
    Gl* m_gl;
    GlBuffer m_block;
    BufferTexture m_lights;
    std::vector<glm::vec4> m_lightTexels; ///< Kept for its memory.
    glm::mat4 m_view{1.0f};
    glm::mat4 m_projection{1.0f};
};

} // namespace kiln
