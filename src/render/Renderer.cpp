#include "render/Renderer.h"

#include "core/base/Profiler.h"
#include "core/draw/DrawList.h"
#include "core/system/System.h"
#include "render/batch/GpuScene.h"
#include "render/effects/BloomPass.h"
#include "render/filter/FilterPass.h"
#include "render/gl/Driver.h"
#include "render/light/Lighting.h"
#include "render/light/ProbePass.h"
#include "render/particles/ParticlePass.h"
#include "render/pass/Cover.h"
#include "render/pass/FrameInputs.h"
#include "render/pass/LinePass.h"
#include "render/pass/OutlinePass.h"
#include "render/pass/Painter.h"
#include "render/pass/PickPass.h"
#include "render/pass/Readback.h"
#include "render/pass/SceneBuffer.h"
#include "render/pass/ScenePass.h"
#include "render/pass/sight/SightPass.h"
#include "render/textures/LiveTextures.h"
#include "render/textures/TextureFeed.h"

namespace kiln {
namespace {

constexpr int imageSamples = 4;
constexpr int maxDoubledSide = 1024;
/// The 16 that OpenGL promises a custom stage, after Kiln's own.
constexpr int textureUnitsUsed = FirstCustomUnit + 16;

bool isEmpty(glm::ivec2 size)
{
    return size.x < 1 || size.y < 1;
}

/// Starts from OpenGL's defaults, and leaves them behind for whoever draws next.
class CleanState {
public:
    explicit CleanState(Gl& gl) : m_gl(&gl) { resetGlState(gl); }
    CleanState(const CleanState&) = delete;
    CleanState& operator=(const CleanState&) = delete;

    ~CleanState()
    {
        for (int unit = 0; unit < textureUnitsUsed; ++unit)
            m_gl->glBindSampler(unit, 0);
        m_gl->glUseProgram(0);
        resetGlState(*m_gl);
    }

private:
    Gl* m_gl;
};

/// For work off screen: puts back the framebuffer and the viewport that the caller had.
class KeptTarget {
public:
    explicit KeptTarget(Gl& gl) : m_gl(&gl), m_framebuffer(glInteger(gl, GL_DRAW_FRAMEBUFFER_BINDING))
    {
        gl.glGetIntegerv(GL_VIEWPORT, &m_viewport.x);
    }
    KeptTarget(const KeptTarget&) = delete;
    KeptTarget& operator=(const KeptTarget&) = delete;

    ~KeptTarget()
    {
        m_gl->glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        m_gl->glViewport(m_viewport.x, m_viewport.y, m_viewport.z, m_viewport.w);
    }

private:
    Gl* m_gl;
    GLuint m_framebuffer;
    glm::ivec4 m_viewport{0};
};

} // namespace

struct Renderer::State {
    State(Gl& gl, Diagnostics& diagnostics)
        : gl(gl)
        , stores(gl, diagnostics)
        , textures(stores)
        , scene(stores)
        , frame(gl, stores.programs)
        , cover(stores)
        , lighting(stores, cover, scene, frame)
        , probePass(stores, lighting, scene, frame)
        , bloomPass(stores, cover)
        , sceneBuffer(stores, cover)
        , scenePass(gl)
        , particlePass(stores)
        , filterPass(stores, cover)
        , linePass(stores)
        , outlinePass(stores, cover)
        , pickPass(gl)
    {}

    std::size_t updateScene(const DrawList& list)
    {
        textures.adopt(list);
        context = pass == RenderPass::Lit
                      ? lighting.featuresFor(list)
                      : Features{pass == RenderPass::Albedo ? Feature::AlbedoPass : Feature::NormalPass};
        return scene.update(list, context);
    }

    /// What a picture needs before anything is drawn with light, in a texture or in the target.
    TextureFrame updateLight(const DrawList& list, RenderStats& counted)
    {
        lighting.update(list, context);
        probePass.draw(list, counted);
        return {gl, list, scene, frame, lighting, particlePass, counted};
    }

    /// With the light that was last sent, which is enough where only depth counts.
    Painter beginPicture(const DrawList& list, const View& view, glm::ivec2 size)
    {
        frame.update(list, view, size);
        lighting.bind();
        return Painter(gl, list, scene, frame);
    }

    /// From the scene's buffer to the target, through any bloom and filters.
    void present(const DrawList& list, const View& view, const RenderTarget& target, const RenderOptions& options,
                 bool blooms)
    {
        if (blooms)
            bloomPass.gather(sceneBuffer.resolveColor(), target.size, list.environment.bloom, lighting.preset());
        if (blooms && filterPass.hasWork())
            sceneBuffer.replaceColor(bloomPass.finishInTexture());

        if (filterPass.hasWork())
            filterPass.draw(list, view, sceneBuffer, target);
        else if (blooms)
            bloomPass.finishIn(target);
        else
            sceneBuffer.presentColor();
        if (options.keepsDepth || !list.lines.empty())
            sceneBuffer.presentDepth();
        stats.isAnimated = stats.isAnimated || filterPass.isAnimated();
    }

    Gl& gl;
    Stores stores;
    LiveTextures textures;
    GpuScene scene;
    FrameInputs frame;
    Cover cover;
    Lighting lighting;
    ProbePass probePass;
    BloomPass bloomPass;
    SceneBuffer sceneBuffer;
    ScenePass scenePass;
    ParticlePass particlePass;
    FilterPass filterPass;
    LinePass linePass;
    OutlinePass outlinePass;
    PickPass pickPass;
    RenderPass pass = RenderPass::Lit; ///< That of the last draw(), whose programs outlines and picks use too.
    Features context;
    RenderStats stats;
};

Result<std::unique_ptr<Renderer>> Renderer::create(Diagnostics& diagnostics)
{
    const Result<Gl*> gl = currentGl();
    if (!gl)
        return gl.error();
    // A software rasteriser allocates and frees tens of megabytes a frame, and faulting those pages in again can take
    // a third of the frame's time.
    if (isSoftwareRasteriser(**gl))
        os::keepFreedMemory();
    return std::unique_ptr<Renderer>(new Renderer(std::make_unique<State>(**gl, diagnostics)));
}

Renderer::Renderer(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Renderer::~Renderer() = default;

void Renderer::setQuality(Quality quality)
{
    m_state->lighting.setQuality(quality);
}

void Renderer::prepare(const DrawList& list)
{
    const CleanState clean(m_state->gl);
    m_state->updateScene(list);
    m_state->filterPass.prepare(list);
    m_state->textures.prepare();
    m_state->particlePass.prepare(list);
}

void Renderer::draw(const DrawList& list, const View& view, const RenderTarget& target, const RenderOptions& options)
{
    const ProfileZone zone("Render");
    const CleanState clean(m_state->gl);
    m_state->pass = options.pass;
    m_state->cover.takeDrawCalls(); // Those of outlines and measurements since the last picture do not count.
    m_state->stats = {.bytesUploaded = m_state->updateScene(list), .isAnimated = list.isAnimated};
    if (isEmpty(target.size))
        return;
    const glm::ivec2 whole = options.sizeOfView(target);
    TextureFrame textureFrame = m_state->updateLight(list, m_state->stats);
    textureFrame.drawsOtherScenes = options.drawsOtherScenes;
    m_state->textures.draw(textureFrame, view, whole);
    m_state->lighting.beginPicture(list, view, whole, Lighting::Purpose::Screen, m_state->stats);

    m_state->filterPass.update(list, options);
    m_state->particlePass.select(list, view, whole);
    // What is drawn over another picture has no whole picture of its own to spread light over.
    const bool blooms = m_state->context.has(Feature::Glow) && !options.drawsOver && !options.transparentBackground;
    if (!m_state->context.has(Feature::Glow))
        m_state->bloomPass.release();
    const bool readsScene = m_state->particlePass.needsDepth() || m_state->filterPass.hasWork() || blooms;
    if (options.isPane)
        m_state->sceneBuffer.keepSpares();
    const RenderTarget canvas =
        m_state->sceneBuffer.begin(target, readsScene, options.drawsOver, blooms ? GL_RGBA16F : GL_RGBA8);
    Painter painter(m_state->gl, list, m_state->scene, m_state->frame);
    m_state->scenePass.draw(painter, m_state->lighting.sky(), canvas, options, m_state->stats);
    if (options.pass == RenderPass::Lit)
        m_state->particlePass.draw(m_state->frame, &m_state->sceneBuffer, m_state->stats);
    if (m_state->sceneBuffer.isInUse())
        m_state->present(list, view, target, options, blooms);
    m_state->stats.drawCalls += m_state->cover.takeDrawCalls();
    m_state->linePass.draw(list.lines, m_state->frame, m_state->stats);
}

void Renderer::drawOutline(const DrawList& list, const View& view, const RenderTarget& target,
                           std::span<const std::uint32_t> owners, glm::vec4 srgbColor, float width)
{
    if (owners.empty() || isEmpty(target.size) || width <= 0.0f)
        return;
    const CleanState clean(m_state->gl);
    const KeptTarget kept(m_state->gl);
    m_state->updateScene(list);
    Painter painter = m_state->beginPicture(list, view, target.size);
    m_state->outlinePass.draw(painter, target, owners, srgbColor, width);
}

std::optional<PickHit> Renderer::pick(const DrawList& list, const View& view, glm::ivec2 size, glm::ivec2 pixel)
{
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= size.x || pixel.y >= size.y)
        return {};
    const CleanState clean(m_state->gl);
    const KeptTarget kept(m_state->gl);
    m_state->updateScene(list);
    Painter painter = m_state->beginPicture(list, view, size);
    return m_state->pickPass.pick(painter, size, {pixel.x, size.y - 1 - pixel.y});
}

Result<Sighting> Renderer::measure(const DrawList& list, const View& view, glm::ivec2 size, std::uint32_t owner)
{
    const CleanState clean(m_state->gl);
    const KeptTarget kept(m_state->gl);
    m_state->updateScene(list);
    const Result<Framebuffer> picture = Framebuffer::create(m_state->gl, size, {});
    if (!picture)
        return picture.error();
    RenderStats uncounted;
    m_state->textures.draw(m_state->updateLight(list, uncounted), view, size);
    m_state->lighting.beginPicture(list, view, size, Lighting::Purpose::Texture, uncounted);
    picture->bind();
    Painter painter(m_state->gl, list, m_state->scene, m_state->frame);
    return SightPass(m_state->gl, m_state->stores.shaders, painter, size, owner).measure();
}

Result<Image> Renderer::drawImage(const DrawList& list, const View& view, glm::ivec2 size, const RenderOptions& options)
{
    const CleanState clean(m_state->gl);
    const KeptTarget kept(m_state->gl);
    // A lit picture is drawn as a window's is. The other passes are measured, so their coverage is found more finely.
    const bool doubled =
        options.pass != RenderPass::Lit && !isEmpty(size) && std::max(size.x, size.y) <= maxDoubledSide;
    const Result<Framebuffer> picture =
        Framebuffer::create(m_state->gl, doubled ? 2 * size : size, {.samples = imageSamples});
    if (!picture)
        return picture.error();
    draw(list, view, {picture->id(), picture->size()}, options);
    Result<Image> image = readImage(m_state->gl, *picture);
    if (image && doubled)
        return halved(*image, options.pass == RenderPass::Albedo);
    return image;
}

Result<Image> Renderer::readTexture(const DrawList& list, const Image& standIn)
{
    const CleanState clean(m_state->gl);
    const KeptTarget kept(m_state->gl);
    m_state->updateScene(list);
    return m_state->textures.read(m_state->updateLight(list, m_state->stats), standIn);
}

std::vector<GpuParticle> Renderer::readParticles(const DrawList& list)
{
    const CleanState clean(m_state->gl);
    const KeptTarget kept(m_state->gl);
    return m_state->particlePass.read(list);
}

const RenderStats& Renderer::stats() const
{
    m_state->stats.programsLinked = m_state->stores.shaders.programsLinked();
    m_state->stats.meshes = m_state->stores.meshes.size();
    m_state->stats.textures = m_state->stores.textures.size();
    return m_state->stats;
}

ShaderManager& Renderer::shaders() const
{
    return m_state->stores.shaders;
}

void Renderer::visitUsers(const DrawList& list, const std::function<void(const Program&, std::uint32_t)>& visit) const
{
    for (const auto& [key, batch] : m_state->scene.batches()) {
        for (const std::uint32_t item : batch.items) {
            // The list may have moved on since it was drawn.
            if (batch.program() && item < list.items.size() && list.items[item].mesh)
                visit(*batch.program(), list.items[item].owner);
        }
    }
    for (const DrawFilter& filter : list.filters) {
        if (const Program* program = m_state->filterPass.programOf(filter); program && filter.owner)
            visit(*program, *filter.owner);
    }
}

} // namespace kiln
