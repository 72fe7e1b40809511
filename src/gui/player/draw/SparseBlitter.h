#pragma once

#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <memory>

class QOpenGLFramebufferObject;

namespace kiln {

struct RenderTarget;

/// Blends a premultiplied picture of the target's size over it, and passes over the tiles of it that are clear.
/// Which those are stays on the GPU. It belongs to the context that it was made in.
class SparseBlitter {
public:
    SparseBlitter();
    ~SparseBlitter();

    /// Reads every pixel, so it pays only for a picture that will be drawn several times.
    void survey(const QOpenGLFramebufferObject& picture);
    /// The picture must not have changed since its survey.
    void draw(const QOpenGLFramebufferObject& picture, const RenderTarget& target);

private:
    QOpenGLShaderProgram m_survey;
    QOpenGLShaderProgram m_join;
    QOpenGLShaderProgram m_tiles;
    QOpenGLVertexArrayObject m_noVertices;
    std::unique_ptr<QOpenGLFramebufferObject> m_sizes; ///< A pixel for each tile.
};

} // namespace kiln
