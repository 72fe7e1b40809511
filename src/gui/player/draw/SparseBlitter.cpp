#include "gui/player/draw/SparseBlitter.h"

#include "render/Renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace kiln {
namespace {

constexpr int tilePixels = 64; // So a rectangle's size, in tiles, fits in a byte for pictures of up to 16320 pixels.

constexpr const char* wholeTarget = R"(
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); })";

constexpr const char* findUse = R"(
out vec4 color;
void main()
{
    ivec2 corner = ivec2(gl_FragCoord.xy) * tile;
    ivec2 end = min(corner + tile, textureSize(picture, 0));
    color = vec4(0);
    for (int y = corner.y; y < end.y; ++y) {
        for (int x = corner.x; x < end.x; ++x)
            color = max(color, texelFetch(picture, ivec2(x, y), 0));
    }
})";

// Many small quads are slow on a software rasteriser, so tiles are joined into rectangles: runs along a row, and equal
// runs above each other. The first tile of each gets its size, and all others get 0.
constexpr const char* joinTiles = R"(
out vec4 color;
bool isUsed(ivec2 cell)
{
    bool isInside = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, textureSize(picture, 0)));
    return isInside && texelFetch(picture, cell, 0) != vec4(0);
}
int runFrom(ivec2 cell)
{
    int count = 0;
    while (!isUsed(cell - ivec2(1, 0)) && isUsed(cell + ivec2(count, 0)))
        ++count;
    return count;
}
void main()
{
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 size = ivec2(runFrom(cell), 0);
    if (size.x > 0 && runFrom(cell - ivec2(0, 1)) != size.x) {
        while (runFrom(cell + ivec2(0, size.y)) == size.x)
            ++size.y;
    }
    color = vec4(vec2(size) / 255.0, 0, 0);
})";

constexpr const char* placeRectangle = R"(
uniform sampler2D sizes;
out vec2 pixel;
const ivec2 corners[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));
void main()
{
    int columns = textureSize(sizes, 0).x;
    ivec2 cell = ivec2(gl_VertexID / 6 % columns, gl_VertexID / 6 / columns);
    ivec2 corner = corners[gl_VertexID % 6] * ivec2(round(texelFetch(sizes, cell, 0).xy * 255.0));
    ivec2 whole = textureSize(picture, 0);
    pixel = vec2(min((cell + corner) * tile, whole));
    gl_Position = vec4(2.0 * pixel / vec2(whole) - 1.0, 0, 1);
})";

// With gl_FragCoord, Mesa 22 draws upside down for a frame when the target changes from a window to a texture.
constexpr const char* copyPixel = R"(
in vec2 pixel;
out vec4 color;
void main() { color = texelFetch(picture, ivec2(pixel), 0); })";

void build(QOpenGLShaderProgram& program, const char* vertex, const char* fragment)
{
    const QByteArray opening =
        "#version 330 core\nuniform sampler2D picture;\nconst int tile = " + QByteArray::number(tilePixels) + ';';
    program.addShaderFromSourceCode(QOpenGLShader::Vertex, opening + vertex);
    program.addShaderFromSourceCode(QOpenGLShader::Fragment, opening + fragment);
    program.link();
}

} // namespace

SparseBlitter::SparseBlitter()
{
    build(m_survey, wholeTarget, findUse);
    build(m_join, wholeTarget, joinTiles);
    build(m_tiles, placeRectangle, copyPixel);
    m_noVertices.create();
}

SparseBlitter::~SparseBlitter() = default;

void SparseBlitter::survey(const QOpenGLFramebufferObject& picture)
{
    const QSize tiles((picture.width() + tilePixels - 1) / tilePixels,
                      (picture.height() + tilePixels - 1) / tilePixels);
    QOpenGLFramebufferObject used(tiles);
    if (!m_sizes || m_sizes->size() != tiles)
        m_sizes = std::make_unique<QOpenGLFramebufferObject>(tiles);
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glViewport(0, 0, tiles.width(), tiles.height());
    gl.glActiveTexture(GL_TEXTURE0);
    const QOpenGLVertexArrayObject::Binder vertices(&m_noVertices);
    const auto run = [&gl](QOpenGLShaderProgram& program, GLuint from, GLuint into) {
        gl.glBindFramebuffer(GL_FRAMEBUFFER, into);
        gl.glBindTexture(GL_TEXTURE_2D, from);
        program.bind();
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
        program.release();
    };
    run(m_survey, picture.texture(), used.handle());
    run(m_join, used.texture(), m_sizes->handle());
}

void SparseBlitter::draw(const QOpenGLFramebufferObject& picture, const RenderTarget& target)
{
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    gl.glViewport(0, 0, target.size.x, target.size.y);
    gl.glActiveTexture(GL_TEXTURE1);
    gl.glBindTexture(GL_TEXTURE_2D, m_sizes->texture());
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glBindTexture(GL_TEXTURE_2D, picture.texture());
    gl.glDisable(GL_DEPTH_TEST);
    gl.glEnable(GL_BLEND);
    gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const QOpenGLVertexArrayObject::Binder vertices(&m_noVertices);
    m_tiles.bind();
    m_tiles.setUniformValue("sizes", 1);
    gl.glDrawArrays(GL_TRIANGLES, 0, 6 * m_sizes->width() * m_sizes->height());
    m_tiles.release();
    gl.glDisable(GL_BLEND);
}

} // namespace kiln
