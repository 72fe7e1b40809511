#include "render/store/TextureStore.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "render/gl/Driver.h"
#include "render/store/LiveImage.h"

#include <QOpenGLContext>

namespace kiln {
namespace {

/// 1 where the driver has no anisotropic filter, or draws on the CPU, where the filter doubles the time of a frame.
float usableAnisotropy(Gl& gl)
{
    constexpr float wanted = 8.0f;
    if (isSoftwareRasteriser(gl)
        || !QOpenGLContext::currentContext()->hasExtension("GL_EXT_texture_filter_anisotropic"))
        return 1.0f;
    float limit = 1.0f;
    gl.glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &limit);
    return std::min(wanted, limit);
}

GLint wrapMode(TextureWrap wrap)
{
    switch (wrap) {
    case TextureWrap::Clamp: return GL_CLAMP_TO_EDGE;
    case TextureWrap::Mirror: return GL_MIRRORED_REPEAT;
    case TextureWrap::Repeat: break;
    }
    return GL_REPEAT;
}

/// Each pixel is the mean of those that it stands for. `size` is at most the image's.
Image scaledDown(const Image& image, glm::i64vec2 size)
{
    const glm::i64vec2 from(image.width, image.height);
    Image scaled{static_cast<int>(size.x), static_cast<int>(size.y), {}};
    scaled.pixels.reserve(size.x * size.y * 4);
    for (std::int64_t index = 0; index < size.x * size.y; ++index) {
        const glm::i64vec2 pixel(index % size.x, index / size.x);
        const glm::i64vec2 begin = pixel * from / size;
        const glm::i64vec2 end = (pixel + glm::i64vec2(1)) * from / size;
        for (int channel = 0; channel < 4; ++channel) {
            std::int64_t sum = 0;
            for (std::int64_t y = begin.y; y < end.y; ++y) {
                for (std::int64_t x = begin.x; x < end.x; ++x)
                    sum += image.pixels[(y * from.x + x) * 4 + channel];
            }
            scaled.pixels.push_back(sum / ((end.x - begin.x) * (end.y - begin.y)));
        }
    }
    return scaled;
}

} // namespace

TextureStore::TextureStore(Gl& gl, Diagnostics& diagnostics)
    : m_gl(&gl)
    , m_diagnostics(&diagnostics)
    , m_maxSide(glInteger(gl, GL_MAX_TEXTURE_SIZE))
    , m_anisotropy(usableAnisotropy(gl))
    , m_white(std::make_shared<Image>(Image{1, 1, {255, 255, 255, 255}}))
{}

GpuTexture TextureStore::obtain(const Texture& texture, ColorSpace space)
{
    if (const auto found = m_standIns.find(texture.image.get()); found != m_standIns.end()) {
        const StandIn& live = found->second;
        return {live.image->texture(space), samplerFor({nullptr, live.wrap, live.wrap, live.smooth})};
    }
    const auto& image = texture.image && !texture.image->pixels.empty() ? texture.image : m_white;
    return {m_images.obtain({image, space}, [&] { return upload(*image, space); }), samplerFor(texture)};
}

GlTexture TextureStore::upload(const Image& image, ColorSpace space)
{
    if (std::max(image.width, image.height) > m_maxSide) {
        m_diagnostics->warning({{},
                                concat("an image of ", image.width, 'x', image.height,
                                       " is scaled down, as the graphics driver allows sides up to ", m_maxSide)});
        return upload(scaledDown(image, glm::min(glm::ivec2(image.width, image.height), m_maxSide)), space);
    }

    const ProfileZone zone("Upload texture");
    GlTexture texture(*m_gl);
    m_gl->glBindTexture(GL_TEXTURE_2D, texture.id());
    m_gl->glTexImage2D(GL_TEXTURE_2D, 0, space == ColorSpace::Srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, image.width,
                       image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    m_gl->glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

GLuint TextureStore::samplerFor(const Texture& texture)
{
    const auto [place, added] = m_samplers.try_emplace({texture.wrapU, texture.wrapV, texture.smooth}, *m_gl);
    const GLuint sampler = place->second.id();
    if (added) {
        m_gl->glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrapMode(texture.wrapU));
        m_gl->glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrapMode(texture.wrapV));
        m_gl->glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        m_gl->glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, texture.smooth ? GL_LINEAR : GL_NEAREST);
        // Some drivers blur magnified texels whenever anisotropy is on.
        if (texture.smooth && m_anisotropy > 1.0f)
            m_gl->glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, m_anisotropy);
    }
    return sampler;
}

} // namespace kiln
