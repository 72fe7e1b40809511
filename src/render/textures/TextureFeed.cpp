#include "render/textures/TextureFeed.h"

#include "render/light/Lighting.h"
#include "render/particles/ParticlePass.h"
#include "render/pass/Painter.h"
#include "render/pass/ScenePass.h"

namespace kiln {

void TextureFrame::drawScene(ScenePass& pass, const View& view, const RenderTarget& target,
                             const RenderOptions& options) const
{
    const glm::ivec2 size = options.sizeOfView(target);
    lighting.beginPicture(list, view, size, Lighting::Purpose::Texture, stats);
    Painter painter(gl, list, scene, inputs);
    pass.draw(painter, lighting.sky(), target, options, stats);
    particles.select(list, view, size);
    particles.draw(inputs, nullptr, stats);
}

} // namespace kiln
