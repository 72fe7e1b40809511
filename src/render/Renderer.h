#pragma once

#include "core/assets/Image.h"
#include "core/base/Result.h"
#include "core/draw/Quality.h"
#include "render/RenderTypes.h"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace kiln {

class Diagnostics;
class Program;
class ShaderManager;
struct DrawList;
struct Sighting;
struct View;

/// Draws DrawLists with OpenGL 3.3 core. The context that it was made in must be current for every call and when
/// it is destroyed. It assumes nothing about the GL state that it finds, and leaves OpenGL's defaults behind, with no
/// program, sampler or vertex array bound.
/// Giving it the same list each frame is fast; another list works, and is uploaded afresh.
class Renderer {
public:
    /// Fails, saying what the driver offers, if no context is current or it is older than 3.3.
    static Result<std::unique_ptr<Renderer>> create(Diagnostics& diagnostics);
    ~Renderer();

    /// It starts with Auto.
    void setQuality(Quality quality);

    /// Uploads and links all that a list needs, and reports its shaders' faults, without drawing.
    void prepare(const DrawList& list);

    /// Clears the target and draws. The target stays bound, with the scene's depth in it.
    void draw(const DrawList& list, const View& view, const RenderTarget& target, const RenderOptions& options = {});

    /// Draws a line `width` pixels wide around the given owners' items, over what the target holds.
    void drawOutline(const DrawList& list, const View& view, const RenderTarget& target,
                     std::span<const std::uint32_t> owners, glm::vec4 srgbColor, float width);

    /// What is seen at a pixel, counted from the top left, of a picture of `size`.
    std::optional<PickHit> pick(const DrawList& list, const View& view, glm::ivec2 size, glm::ivec2 pixel);

    /// Measures what becomes of an owner's items in a picture of `size`, which takes several frames' time.
    Result<Sighting> measure(const DrawList& list, const View& view, glm::ivec2 size, std::uint32_t owner);

    /// Draws off screen with anti-aliasing. Fails if the driver cannot make a picture of that size.
    Result<Image> drawImage(const DrawList& list, const View& view, glm::ivec2 size, const RenderOptions& options = {});

    /// Brings one of the list's .texture files up to date, whether or not it is seen, and reads its pixels back.
    Result<Image> readTexture(const DrawList& list, const Image& standIn);

    /// Brings the list's particles up to date and reads the live ones back, each emitter's oldest first.
    /// It waits for the GPU, so it is for measuring.
    std::vector<GpuParticle> readParticles(const DrawList& list);

    const RenderStats& stats() const;

    /// Shared with the other renderers of its context, and of those that share with it.
    ShaderManager& shaders() const;
    /// Tells which programs draw which owners of the list that was last drawn or prepared. Needs no current context.
    void visitUsers(const DrawList& list, const std::function<void(const Program&, std::uint32_t owner)>& visit) const;

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kiln
