#pragma once

#include "render/RenderTypes.h"
#include "render/batch/DrawQueue.h"
#include "render/gl/Framebuffer.h"

namespace kiln {

class Cover;
class Painter;
struct Stores;

/// Draws a line around some items. They are drawn alone, with their own programs, into a multisampled depth buffer;
/// the steps in shaders/outline then find each pixel's distance from what that buffer holds.
class OutlinePass {
public:
    OutlinePass(Stores& stores, Cover& cover);

    void draw(Painter& painter, const RenderTarget& target, std::span<const std::uint32_t> owners, glm::vec4 color,
              float width);

private:
    struct Buffers {
        Framebuffer shape;
        Framebuffer coverage;
        Framebuffer rows;
    };

    Result<> resize(glm::ivec2 size);

    Stores* m_stores;
    Cover* m_cover;
    DrawQueue m_queue;
    std::optional<Buffers> m_buffers;
};

} // namespace kiln
