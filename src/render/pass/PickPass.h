#pragma once

#include "render/RenderTypes.h"
#include "render/batch/DrawQueue.h"

namespace kiln {

class Painter;

/// Finds the item at a pixel by drawing those near it into that one pixel, each under an occlusion query: the last to
/// pass the depth test is the one that is seen. Items keep their own programs, so holes, poses and custom stages
/// all count, and a click links nothing.
class PickPass {
public:
    explicit PickPass(Gl& gl) : m_gl(&gl), m_queue(gl) {}

    /// `pixel` is counted from the bottom left.
    std::optional<PickHit> pick(Painter& painter, glm::ivec2 size, glm::ivec2 pixel);

private:
    std::optional<std::uint32_t> drawCandidates(Painter& painter);

    Gl* m_gl;
    DrawQueue m_queue;
};

} // namespace kiln
