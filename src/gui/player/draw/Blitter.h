#pragma once

#include <QOpenGLTextureBlitter>
#include <QRect>

#include <glm/glm.hpp>
#include <memory>

class QOpenGLTexture;

namespace kiln {

struct RenderTarget;

/// Lays pictures and colours over a target. It costs nothing until it is used, and belongs to that moment's context.
class Blitter {
public:
    enum class Mix { Replace, Premultiplied };

    Blitter();
    ~Blitter();

    /// `area` is in pixels from the top left; a null one is all of the target.
    void draw(unsigned texture, const RenderTarget& target, Mix mix, const QRect& area = {});
    /// `color` is linear RGB and opacity.
    void cover(glm::vec4 color, const RenderTarget& target);
    static void blacken(const RenderTarget& target);

private:
    QOpenGLTextureBlitter m_quad;
    std::unique_ptr<QOpenGLTexture> m_texel;
};

} // namespace kiln
