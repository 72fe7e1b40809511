#pragma once

#include "render/cull/Vantage.h"
#include "render/gl/GlObject.h"

#include <glm/glm.hpp>

namespace kiln {

class ProgramStore;
struct DrawList;
struct View;

/// The camera, the first sun and the fog of one picture, as shaders/frame.glsl reads them.
class FrameInputs {
public:
    FrameInputs(Gl& gl, const ProgramStore& programs) : m_gl(&gl), m_programs(&programs), m_block(gl), m_fixedLights(gl)
    {}

    /// Sends and binds them for a picture of `size`.
    void update(const DrawList& list, const View& view, glm::ivec2 size);

    const glm::mat4& view() const { return m_view; }
    const glm::mat4& projection() const { return m_projection; }
    glm::mat4 worldToClip() const { return m_projection * m_view; }
    const Vantage& vantage() const { return m_vantage; }

private:
    Gl* m_gl;
    const ProgramStore* m_programs;
    GlBuffer m_block;
    GlBuffer m_fixedLights; ///< Filled only once a program reads it.
    glm::mat4 m_view{1.0f};
    glm::mat4 m_projection{1.0f};
    Vantage m_vantage;
};

} // namespace kiln
