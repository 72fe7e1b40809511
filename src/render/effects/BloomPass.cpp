#include "render/effects/BloomPass.h"

#include "core/base/Profiler.h"
#include "render/RenderTypes.h"
#include "render/light/QualityPreset.h"
#include "render/pass/Cover.h"
#include "render/shader/Bindings.h"
#include "render/store/Stores.h"

namespace kiln {

void BloomPass::gather(GLuint picture, glm::ivec2 size, float strength, const QualityPreset& preset)
{
    constexpr int smallestSide = 6;
    const ProfileZone zone("Bloom");
    Gl& gl = m_stores->gl;
    m_picture = picture;
    m_size = size;

    std::size_t count = 0;
    for (glm::ivec2 next = glm::max(size / preset.bloomDivisor, 1);
         count == 0 || std::min(next.x, next.y) >= smallestSide; next /= 2, ++count) {
        m_levels.resize(std::max(m_levels.size(), count + 1));
        const Framebuffer* level =
            Framebuffer::sized(gl, m_levels[count], next, {.color = GL_RGBA16F, .depth = false}, m_stores->diagnostics);
        if (!level)
            break;
        // The first step's four smoothed reads must cover all the pixels that a texel stands for.
        if (count == 0 ? begin(Step::First, picture, {level->id(), next}, preset.bloomDivisor > 2 ? 0.25f : 0.5f)
                       : begin(Step::Middle, m_levels[count - 1]->colorTexture(), {level->id(), next}, 0.5f))
            m_cover->draw();
    }
    m_levels.resize(count);
    m_strength = count > 0 ? strength / static_cast<float>(count) : 0.0f;

    for (; count > 1; --count) {
        const Framebuffer& larger = *m_levels[count - 2];
        if (!begin(Step::Middle, m_levels[count - 1]->colorTexture(), {larger.id(), larger.size()}, 1.0f))
            return;
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ONE, GL_ONE);
        m_cover->draw();
    }
}

void BloomPass::finishIn(const RenderTarget& target)
{
    const Program* program = begin(Step::Last, m_levels.empty() ? 0 : m_levels[0]->colorTexture(), target, m_strength);
    if (!program)
        return;
    bindTexture(m_stores->gl, FirstCustomUnit + 1, GL_TEXTURE_2D, m_picture);
    m_stores->gl.glUniform1i(program->location("scene"), FirstCustomUnit + 1);
    m_cover->draw();
}

GLuint BloomPass::finishInTexture()
{
    resetGlState(m_stores->gl);
    if (!Framebuffer::sized(m_stores->gl, m_finished, m_size, {.depth = false}, m_stores->diagnostics))
        return m_picture;
    finishIn({m_finished->id(), m_size});
    return m_finished->colorTexture();
}

void BloomPass::release()
{
    m_levels.clear();
    m_finished.reset();
}

const Program* BloomPass::begin(Step step, GLuint source, const RenderTarget& target, float strength)
{
    m_cover->aimAt(target);
    const char* defines = step == Step::First  ? "#define KILN_FIRST_STEP 1\n#define KILN_LAST_STEP 0\n"
                          : step == Step::Last ? "#define KILN_FIRST_STEP 0\n#define KILN_LAST_STEP 1\n"
                                               : "#define KILN_FIRST_STEP 0\n#define KILN_LAST_STEP 0\n";
    const Program* program = m_cover->use("effects/bloom.frag", source, GL_TEXTURE_2D, defines);
    if (!program)
        return nullptr;
    m_cover->smoothSource();
    m_stores->gl.glUniform2f(program->location("texel"), 1.0f / target.size.x, 1.0f / target.size.y);
    m_stores->gl.glUniform1f(program->location("strength"), strength);
    return program;
}

} // namespace kiln
