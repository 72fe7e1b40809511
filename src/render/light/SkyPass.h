#pragma once

#include "core/draw/DrawLight.h"
#include "render/gl/GlObject.h"
#include "render/shader/Features.h"

namespace kiln {

class Cover;
struct DrawList;

/// Keeps a list's sky on the GPU, and draws what lies behind the scene.
class SkyPass {
public:
    SkyPass(Gl& gl, Cover& cover) : m_gl(&gl), m_cover(&cover) {}

    void update(const DrawSky& sky, Features context);
    /// A cube map with all its levels. There is one if the context has a sky.
    GLuint texture() const { return m_texture->id(); }

    /// Wherever the depth is still the farthest, with the depth test on. It does nothing if clearing to the list's
    /// background has given the same.
    void draw(const DrawList& list);

private:
    Gl* m_gl;
    Cover* m_cover;
    Features m_features;
    std::string m_defines; ///< Those of m_features.
    std::shared_ptr<const SkyMap> m_map;
    std::optional<GlTexture> m_texture;
};

} // namespace kiln
