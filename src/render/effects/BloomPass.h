#pragma once

#include "render/gl/Framebuffer.h"

#include <vector>

namespace kiln {

class Cover;
class Program;
struct QualityPreset;
struct RenderTarget;
struct Stores;

/// Spreads what a picture of floats holds above 1 over its surroundings. See shaders/light/output.glsl.
class BloomPass {
public:
    BloomPass(Stores& stores, Cover& cover) : m_stores(&stores), m_cover(&cover) {}

    /// Finds the glow. The picture must last until one of the next two is called.
    void gather(GLuint picture, glm::ivec2 size, float strength, const QualityPreset& preset);
    /// Leaves the target bound.
    void finishIn(const RenderTarget& target);
    GLuint finishInTexture();

    void release();

private:
    enum class Step { First, Middle, Last };

    /// Gets ready to draw. `strength` is how many texels of the target it reaches, or else that of the last step.
    const Program* begin(Step step, GLuint source, const RenderTarget& target, float strength);

    Stores* m_stores;
    Cover* m_cover;
    GLuint m_picture = 0;
    glm::ivec2 m_size{0};
    float m_strength = 0.0f;
    std::vector<std::optional<Framebuffer>> m_levels;
    std::optional<Framebuffer> m_finished;
};

} // namespace kiln
