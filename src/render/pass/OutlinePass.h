#pragma once

#include "render/Renderer.h"
#include "render/batch/DrawQueue.h"
#include "render/gl/Framebuffer.h"

namespace kiln {

class Painter;
class Program;
struct Stores;

/// Draws a line around some items. They are drawn alone, with their own programs, into a multisampled depth buffer;
/// the steps in shaders/outline then find each pixel's distance from what that buffer holds.
class OutlinePass {
public:
    explicit OutlinePass(Stores& stores);

    void draw(Painter& painter, const RenderTarget& target, std::span<const std::uint32_t> owners, glm::vec4 color,
              float width);

private:
    struct Buffers {
        Framebuffer shape;
        Framebuffer coverage;
        Framebuffer rows;
    };

    Result<> resize(glm::ivec2 size);
    /// Makes ready to run a step that reads `source`. Null if the driver refuses it.
    std::shared_ptr<const Program> useStep(std::string_view file, int reach, GLenum sourceTarget, GLuint source);

    Stores* m_stores;
    DrawQueue m_queue;
    GlVertexArray m_noVertices;
    std::optional<Buffers> m_buffers;
};

} // namespace kiln
