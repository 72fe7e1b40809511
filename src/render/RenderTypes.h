#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>

// What a Renderer takes and gives, apart from it so that its passes need not know it.

namespace kiln {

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

    /// Of the whole view, in pixels.
    glm::ivec2 sizeOfView(const RenderTarget& target) const
    {
        return viewport ? glm::ivec2(viewport->z, viewport->w) : target.size;
    }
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

} // namespace kiln
