#pragma once

#include "core/textures/LiveTexture.h"
#include "render/gl/Framebuffer.h"
#include "render/pass/ScenePass.h"
#include "render/textures/TextureFeed.h"

namespace kiln {

struct Stores;

/// Draws the scene from a camera of its own. It has its own queue, so it and the main view each keep their culling.
class CameraFeed : public TextureFeed {
public:
    CameraFeed(Stores& stores, const LiveTexture& texture);

    void prepare() override;
    bool isDue(float time) override;
    bool isAnimated() const override { return source().view && source().rate > 0.0f; }
    RecycledVector<const Image*> inputs(const TextureFrame& frame) const override;
    void draw(const TextureFrame& frame, LiveImage& image) override;

private:
    const LiveTexture::Camera& source() const { return std::get<LiveTexture::Camera>(m_texture->source); }
    Result<> makeTargets();

    Stores* m_stores;
    const LiveTexture* m_texture;
    ScenePass m_pass;
    Pace m_pace;
    std::optional<Framebuffer> m_picture;
    std::optional<Framebuffer> m_resolved; ///< Only when anti-aliased: one blit cannot both resolve and flip.
};

} // namespace kiln
