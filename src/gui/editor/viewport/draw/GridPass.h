#pragma once

#include "render/shader/Program.h"

#include <glm/glm.hpp>

#include <memory>

namespace kiln {

struct View;

/// The ground grid with its coloured axes. Its context must be current for every call, and when it is destroyed.
class GridPass {
public:
    static Result<std::unique_ptr<GridPass>> create();
    explicit GridPass(Gl& gl);

    /// Draws over the scene in the bound framebuffer, which must hold its depth.
    /// An orthographic view along X or Y, which would see the ground edge-on, gets an upright grid behind the scene.
    ///
    /// `size` is in device pixels, of which `scale` make a logical one. `distance` is the camera's from its pivot.
    void draw(const View& view, glm::ivec2 size, float scale, float distance, glm::vec3 linearBackground) const;

private:
    void sendRays(const View& view, glm::vec2 size, const glm::mat3& toGrid) const;

    Gl* m_gl;
    Program m_program;
    GlVertexArray m_noVertices;
};

} // namespace kiln
