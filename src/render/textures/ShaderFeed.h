#pragma once

#include "core/draw/DrawList.h"
#include "core/textures/LiveTexture.h"
#include "render/batch/DrawQueue.h"
#include "render/batch/GpuScene.h"
#include "render/gl/Framebuffer.h"
#include "render/textures/TextureFeed.h"

namespace kiln {

/// Draws a procedural texture as a scene of one square that fills the picture. Its shader thus takes the same way as
/// a material's, and has the same inputs, programs and messages.
class ShaderFeed : public TextureFeed {
public:
    ShaderFeed(Stores& stores, const LiveTexture& texture);

    void prepare() override;
    bool isDue(float time) override;
    bool followsInputs() const override { return !source().followsTime; }
    bool isAnimated() const override { return source().followsTime; }
    RecycledVector<const Image*> inputs(const TextureFrame& frame) const override;
    void draw(const TextureFrame& frame, LiveImage& image) override;

private:
    const LiveTexture::Procedural& source() const { return std::get<LiveTexture::Procedural>(m_texture->source); }

    Stores* m_stores;
    const LiveTexture* m_texture;
    DrawList m_list;
    GpuScene m_scene;
    DrawQueue m_queue;
    Pace m_pace;
    std::shared_ptr<const MaterialData> m_drawn; ///< The material of the last picture.
    std::optional<Framebuffer> m_picture;        ///< Kept only while it follows the time.
};

} // namespace kiln
