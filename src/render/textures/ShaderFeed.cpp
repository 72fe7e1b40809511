#include "render/textures/ShaderFeed.h"

#include "core/assets/Primitives.h"
#include "core/base/Diagnostics.h"
#include "render/RenderTypes.h"
#include "render/pass/FrameInputs.h"
#include "render/pass/Painter.h"
#include "render/store/LiveImage.h"
#include "render/textures/ImagesInView.h"

namespace kiln {

ShaderFeed::ShaderFeed(Stores& stores, const LiveTexture& texture)
    : m_stores(&stores)
    , m_texture(&texture)
    , m_scene(stores)
    , m_queue(stores.gl)
{
    DrawItem& square = m_list.items.emplace_back();
    square.mesh = primitiveMesh(Primitive::Plane);
    square.transform[0][0] = static_cast<float>(texture.size.x) / static_cast<float>(texture.size.y);
    square.bounds = square.mesh->bounds.transformed(square.transform);
}

void ShaderFeed::prepare()
{
    if (std::exchange(m_list.items.front().material, source().material) != source().material)
        m_list.replaced.mark(0);
    m_scene.update(m_list, source().keepsNormals ? Features{Feature::NormalPass} : Features{});
}

bool ShaderFeed::isDue(float time)
{
    return m_drawn != source().material || (source().followsTime && m_pace.isNewStep(time, source().rate));
}

RecycledVector<const Image*> ShaderFeed::inputs(const TextureFrame& /*frame*/) const
{
    return standInsOf(*source().material);
}

void ShaderFeed::draw(const TextureFrame& frame, LiveImage& image)
{
    Gl& gl = m_stores->gl;
    const glm::ivec2 size = m_texture->size;
    m_drawn = source().material;
    m_pace.note(frame.list.time, source().rate);
    if (!m_picture) {
        Result<Framebuffer> made = Framebuffer::create(gl, size, {.depth = false});
        if (!made)
            return m_stores->diagnostics.error({{m_texture->file}, made.error().message});
        m_picture = std::move(*made);
    }

    // A baked picture must not depend on when it first came into view.
    m_list.time = source().followsTime ? frame.list.time : 0.0f;
    prepare();
    View fromAbove = View::lookingAt({0.0f, 0.0f, 10.0f}, glm::vec3(0.0f));
    fromAbove.orthographicHeight = 1.0f;
    frame.inputs.update(m_list, fromAbove, size);
    m_picture->bind();
    gl.glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
    gl.glClear(GL_COLOR_BUFFER_BIT);

    // Blending stays off, so that colour and alpha are stored apart, as in an image.
    Painter painter(gl, m_list, m_scene, frame.inputs);
    m_queue.fillWith(m_scene, std::array{std::uint32_t{0}});
    m_queue.bind();
    painter.draw(m_queue, m_queue.runs().front());
    frame.stats.drawCalls += painter.drawCalls();

    image.copyFrom(m_picture->id(), {0, size.y}, {size.x, 0});
    if (!source().followsTime)
        m_picture.reset();
}

} // namespace kiln
