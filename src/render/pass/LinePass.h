#pragma once

#include "render/gl/GlObject.h"

#include <memory>
#include <span>

namespace kiln {

class FrameInputs;
class Program;
struct DrawLine;
struct RenderStats;
struct Stores;

/// Draws a list's lines over the scene in the bound framebuffer, which must hold its depth.
class LinePass {
public:
    explicit LinePass(Stores& stores);

    void draw(std::span<const DrawLine> lines, const FrameInputs& frame, RenderStats& stats);

private:
    Stores* m_stores;
    GlBuffer m_ends;
    GlVertexArray m_layout;
    std::shared_ptr<const Program> m_program; ///< Null until there is a line to draw.
};

} // namespace kiln
