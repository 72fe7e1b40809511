#pragma once

#include <QSize>

#include <memory>

class QOpenGLFramebufferObject;

namespace kiln {

struct RenderTarget;

/// A picture that is drawn aside, to be used as a texture. It belongs to the context in which it is first used.
class Offscreen {
public:
    Offscreen();
    Offscreen(Offscreen&& other) noexcept;
    Offscreen& operator=(Offscreen&& other) noexcept;
    ~Offscreen();

    /// How many samples a target has, or 0 if it is not anti-aliased.
    static int samplesOf(const RenderTarget& target);

    RenderTarget begin(QSize pixels, int samples);
    /// Returns the texture.
    unsigned end();

private:
    std::unique_ptr<QOpenGLFramebufferObject> m_drawn;
    std::unique_ptr<QOpenGLFramebufferObject> m_resolved; ///< Only with samples.
    int m_samples = 0;
};

} // namespace kiln
