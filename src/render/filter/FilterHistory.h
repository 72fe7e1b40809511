#pragma once

#include "render/gl/Framebuffer.h"

#include <optional>

namespace kiln {

/// What a filter made at an earlier time. It moves on only when time does, so a paused game keeps its picture.
class FilterHistory {
public:
    /// Call before each run. Fails if the driver cannot make its pictures.
    Result<> advance(Gl& gl, glm::ivec2 size, float time);

    /// What the filter is to draw into.
    const Framebuffer& present() const { return *m_present; }
    /// 0 if there is none.
    GLuint pastTexture() const { return m_past ? m_past->colorTexture() : 0; }

private:
    std::optional<Framebuffer> m_present;
    std::optional<Framebuffer> m_past;
    float m_time = 0.0f; ///< That of m_present.
};

} // namespace kiln
