#pragma once

#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "render/Renderer.h"
#include "render/gl/Framebuffer.h"
#include "support/Check.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

/// Fails, showing both, unless each channel of two colours is within 2 levels.
#define COMPARE_COLOR(actual, expected)                                                                                \
    do {                                                                                                               \
        const std::string difference = kiln::test::colorDifference((actual), (expected));                              \
        QVERIFY2(difference.empty(), difference.c_str());                                                              \
    } while (false)

namespace kiln::test {

using Color = glm::ivec3; ///< In 8-bit levels.

constexpr Color black{0, 0, 0};
constexpr Color white{255, 255, 255};
constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};
constexpr Color blue{0, 0, 255};
constexpr Color magenta{255, 0, 255};

std::string colorDifference(Color actual, Color expected);
Color encodedNormal(glm::vec3 normal);
glm::ivec4 pixelOf(const Image& image, glm::ivec2 pixel);

/// A square 1 m across that faces +Z, with the top left of its texture at -X, +Y.
MeshData square();
MaterialData unlit(glm::vec4 color);
/// Rows from the top, with no smoothing.
Texture textureOf(int width, std::initializer_list<glm::u8vec4> pixels);
glm::mat4 placed(glm::vec3 position, glm::vec3 scale = glm::vec3(1.0f));

/// A Renderer on a real context, a list to fill, and a camera that looks down on 4 m by 4 m around the origin.
class Studio {
public:
    static constexpr int side = 64;

    Studio();

    /// Returns the item's index, which is also its owner.
    std::uint32_t add(std::shared_ptr<const MeshData> mesh, MaterialData material, const glm::mat4& transform);
    std::uint32_t add(MeshData mesh, MaterialData material, const glm::mat4& transform = glm::mat4(1.0f));
    void move(std::uint32_t item, const glm::mat4& transform);
    void setMaterial(std::uint32_t item, MaterialData material);
    void pose(std::uint32_t item, Deformation deformation);
    void remove(std::uint32_t item);
    void addSun(glm::vec3 direction, float intensity);

    /// Draws with no anti-aliasing, and fails the test on any OpenGL error.
    const RenderStats& draw(RenderPass pass = RenderPass::Lit);
    /// Reads the target again, after something else has drawn into it.
    void readBack();

    static glm::ivec2 pixelAt(float x, float y);
    /// What was last read back, at a point in metres.
    Color at(float x, float y) const { return pixelOf(m_picture, pixelAt(x, y)); }
    const Image& picture() const { return m_picture; }

    Gl& gl() { return **currentGl(); }
    Renderer& renderer() { return *m_renderer; }
    RenderTarget target() const { return {m_target->id(), m_target->size()}; }
    std::string reported() const { return test::reported(m_diagnostics); }

    DrawList list;
    View view;

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    Diagnostics m_diagnostics;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Framebuffer> m_target;
    Image m_picture;
};

} // namespace kiln::test
