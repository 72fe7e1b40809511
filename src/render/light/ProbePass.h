#pragma once

#include "render/gl/Framebuffer.h"
#include "render/pass/ScenePass.h"

namespace kiln {

class FrameInputs;
class Lighting;
struct DrawList;
struct Stores;

/// Takes the six pictures of each reflection probe that is out of date.
class ProbePass {
public:
    ProbePass(Stores& stores, Lighting& lighting, const GpuScene& scene, const FrameInputs& frame);

    /// The lighting must be up to date. It leaves OpenGL's defaults behind, but any framebuffer and viewport.
    void draw(const DrawList& list, RenderStats& stats);

private:
    void capture(const DrawList& list, std::size_t probe, const Framebuffer& picture, RenderStats& stats);

    Stores* m_stores;
    Lighting* m_lighting;
    const GpuScene* m_scene;
    const FrameInputs* m_frame;
    ScenePass m_pass;
    std::optional<Framebuffer> m_picture;
};

} // namespace kiln
