#include "render/filter/FilterHistory.h"

namespace kiln {

Result<> FilterHistory::advance(Gl& gl, glm::ivec2 size, float time)
{
    if (m_present && (m_present->size() != size || time < m_time))
        *this = {};
    if (std::exchange(m_time, time) < time)
        std::swap(m_present, m_past);
    if (m_present)
        return {};
    // In 8 bits, a slow fade rounds to no change and leaves a ghost for good.
    Result<Framebuffer> made = Framebuffer::create(gl, size, {.color = GL_RGBA16, .depth = false});
    if (!made) {
        *this = {};
        return made.error();
    }
    m_present = std::move(*made);
    return {};
}

} // namespace kiln
