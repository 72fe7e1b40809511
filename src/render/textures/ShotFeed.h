#pragma once

#include "core/textures/LiveTexture.h"
#include "render/Renderer.h"
#include "render/gl/Framebuffer.h"
#include "render/pass/ScenePass.h"
#include "render/textures/TextureFeed.h"

namespace kiln {

struct Stores;

/// Draws the pictures that a script asks for. Another scene gets a Renderer of its own.
class ShotFeed : public TextureFeed {
public:
    ShotFeed(Stores& stores, const LiveTexture& texture);

    bool isDue(float time) override;
    RecycledVector<const Image*> inputs(const TextureFrame& frame) const override;
    void draw(const TextureFrame& frame, LiveImage& image) override;

private:
    const LiveTexture::Shot& source() const { return std::get<LiveTexture::Shot>(m_texture->source); }
    /// Where the whole view lies, for the source's window to fill the texture.
    glm::ivec4 viewport() const;
    View view() const;
    Result<> drawElsewhere(const DrawList& list, const RenderOptions& options);

    Stores* m_stores;
    const LiveTexture* m_texture;
    ScenePass m_pass;
    std::uint64_t m_drawn = 0;
    std::optional<Framebuffer> m_picture;
    std::unique_ptr<Renderer> m_other;
    std::weak_ptr<const DrawList> m_otherList; ///< What m_other holds.
};

} // namespace kiln
