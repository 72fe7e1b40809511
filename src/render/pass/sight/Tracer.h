#pragma once

#include "core/base/Result.h"
#include "render/batch/DrawQueue.h"
#include "render/shader/ProgramSource.h"

#include <memory>

namespace kiln {

class ClipSpaceSurvey;
class Painter;
class Program;
class ShaderManager;

/// Draws an item with its own stages up to the rasteriser, and then a fragment stage that discards nothing.
/// That tells an item that is discarded from one that reaches no pixel, and shows where its stages have put it.
class Tracer {
public:
    /// The queue must be bound, and the run hold one item. Nothing else may be drawn while the Tracer is in use.
    static Result<Tracer> begin(Gl& gl, ShaderManager& shaders, Painter& painter, const DrawQueue& queue,
                                const DrawQueue::Run& run);

    void draw() const;
    /// Gives the survey the primitives, as transform feedback catches them. Returns how many were generated.
    std::uint64_t survey(ClipSpaceSurvey& survey) const;

private:
    Tracer() = default;

    void takeValuesOf(const Program& original) const;
    std::pair<GLenum, int> primitiveAndCorners() const;

    Gl* m_gl = nullptr;
    Painter* m_painter = nullptr;
    DrawQueue::Run m_run;
    ProgramSource m_source;
    std::shared_ptr<const Program> m_program;
};

} // namespace kiln
