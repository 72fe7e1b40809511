#pragma once

#include "core/assets/Image.h"
#include "core/base/Result.h"
#include "core/draw/Quality.h"

#include <glm/glm.hpp>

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

/// A framebuffer with 8-bit colour that is not sRGB-encoded by OpenGL, and a depth buffer.
struct RenderTarget {
    unsigned framebuffer = 0;
    glm::ivec2 size{0}; ///< In device pixels.
};

enum class RenderPass {
    Lit,
    Albedo, ///< Base colour as sRGB.
    Normal, ///< The world-space normal after normal mapping, as n * 0.5 + 0.5.
};

struct RenderOptions {
    RenderPass pass = RenderPass::Lit;
    /// Leaves the background at alpha 0. Otherwise it is the list's, and alpha is 1 everywhere.
    bool transparentBackground = false;
    /// Has what the target holds be the background. Its depth is still cleared.
    bool drawsOver = false;
    /// Runs the list's screen filters, in a lit pass.
    bool filters = true;
    /// Without it, filters forget their earlier frames, of which a picture whose time has stopped would keep a ghost.
    bool keepsPast = true;
    /// Without it, the target's depth may be left undefined, which saves time if the scene goes through a buffer.
    bool keepsDepth = true;
    /// It is one of several pictures in a frame, so what the others need is kept.
    bool isPane = false;
    /// As shown. It takes the place of the list's background and sky.
    std::optional<glm::vec4> background;
    /// The corner and size of the whole view, in the target's pixels, if the target holds only a part of it.
    std::optional<glm::ivec4> viewport;
    /// Whether textures that show other scenes get new pictures. Two scenes may show each other.
    bool drawsOtherScenes = true;
};

struct RenderStats {
    int drawCalls = 0;             ///< In the last draw().
    int itemsDrawn = 0;            ///< In the last draw(), after culling.
    std::size_t triangles = 0;     ///< In the last draw().
    std::size_t bytesUploaded = 0; ///< For items, poses and material values, in the last draw().
    int shadowMapsDrawn = 0;       ///< The cascades and lamps' faces of which the last draw() drew any part again.
    int texturesDrawn = 0;         ///< The .texture files that got a new picture in the last draw().
    int programsLinked = 0;        ///< So far, or read from the cache, by all renderers that share its shaders().
    std::size_t meshes = 0;        ///< On the GPU now.
    std::size_t textures = 0;      ///< On the GPU now.
    /// The last draw() would give another picture at a later DrawList::time. A pass sets it when it shows such a thing.
    bool isAnimated = false;
};

/// One live particle, as the GPU holds it.
struct GpuParticle {
    glm::vec3 position{0.0f};
    float age = 0.0f;
    glm::vec3 velocity{0.0f};
    float lifetime = 0.0f;
};

struct PickHit {
    std::uint32_t owner = 0;
    glm::vec3 position{0.0f}; ///< In world space.
};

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
