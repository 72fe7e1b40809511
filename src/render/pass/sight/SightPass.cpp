#include "render/pass/sight/SightPass.h"

#include "core/base/Diagnostics.h"
#include "core/draw/DrawList.h"
#include "render/Renderer.h"
#include "render/batch/GpuScene.h"
#include "render/pass/FrameInputs.h"
#include "render/pass/Painter.h"
#include "render/pass/sight/ClipSpace.h"
#include "render/pass/sight/Tracer.h"

#include <glm/gtc/color_space.hpp>

#include <map>

namespace kiln {
namespace {

int countWithAlpha(std::span<const std::uint8_t> pixels)
{
    int count = 0;
    for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4)
        count += pixels[alpha] > 0 ? 1 : 0;
    return count;
}

} // namespace

SightPass::SightPass(Gl& gl, ShaderManager& shaders, Painter& painter, glm::ivec2 size, std::uint32_t owner)
    : m_gl(&gl)
    , m_shaders(&shaders)
    , m_painter(&painter)
    , m_size(size)
    , m_owner(owner)
    , m_queue(gl)
{
    for (std::uint32_t item = 0; item < painter.list().items.size(); ++item) {
        if (painter.scene().batchOf(item) && isOwn(item))
            m_own.push_back(item);
    }
}

Result<Sighting> SightPass::measure()
{
    Sighting sighting;
    sighting.showsFault = std::ranges::any_of(m_own, [this](std::uint32_t item) {
        return m_painter->scene().batchOf(item)->shaderFails() || m_painter->list().items[item].material->broken;
    });
    sighting.drawn = countInFront(m_own);
    if (sighting.drawn > 0)
        compareWithRest(sighting);
    else if (const Result<> traced = traceUndrawn(sighting); !traced)
        return traced.error();
    if (sighting.showsFault)
        sighting.faults = findFaults();
    return sighting;
}

/// Faults are reported once, and among many others, so the items are prepared again to hear just their own.
/// That changes what is bound, so it comes last.
std::vector<Error> SightPass::findFaults() const
{
    DrawList alone;
    for (const std::uint32_t item : m_own) {
        const DrawItem& original = m_painter->list().items[item];
        alone.replaced.mark(alone.items.size());
        alone.items.push_back({original.mesh, original.material});
    }
    Diagnostics heard;
    if (const Result<std::unique_ptr<Renderer>> renderer = Renderer::create(heard))
        (*renderer)->prepare(alone);

    std::vector<Error> faults;
    for (const Diagnostic& each : heard.all()) {
        if (each.severity == Severity::Error)
            faults.push_back({each.location, each.message});
    }
    return faults;
}

Result<> SightPass::traceUndrawn(Sighting& sighting)
{
    ClipSpaceSurvey survey(m_painter->frame().projection(), m_size);
    m_queue.fillWith(m_painter->scene(), m_own);
    m_queue.bind();
    for (const GLenum culled : {GL_BACK, GL_FRONT}) {
        beginMask();
        for (std::uint32_t instance = 0; instance < m_own.size(); ++instance) {
            const DrawQueue::Run run{m_painter->scene().batchOf(m_own[instance]), instance, 1};
            const Result<Tracer> tracer = Tracer::begin(*m_gl, *m_shaders, *m_painter, m_queue, run);
            if (!tracer)
                return tracer.error();
            m_gl->glCullFace(culled);
            if (run.batch->needsTwoSides())
                m_gl->glDisable(GL_CULL_FACE);
            if (culled == GL_BACK)
                sighting.primitives += tracer->survey(survey);
            tracer->draw();
        }
        (culled == GL_BACK ? sighting.reached : sighting.backFacing) = endMask();
        if (sighting.reached > 0)
            break;
    }
    sighting.whereabouts = survey.whereabouts();
    return {};
}

void SightPass::compareWithRest(Sighting& sighting)
{
    const auto blended = [this](std::uint32_t item) { return isBlended(item); };
    sighting.isTransparent = std::ranges::all_of(m_own, blended) && countWithAlpha(paint(m_own, glm::vec4(0.0f))) == 0;

    m_queue.fillWithVisible(m_painter->scene(), m_painter->frame().vantage(), m_painter->frame().worldToClip());
    const Items inView(m_queue.items().begin(), m_queue.items().end());
    Items withoutVeils;
    Items opaque;
    Items veils;
    for (const std::uint32_t item : inView) {
        if (isOwn(item) || !isBlended(item))
            withoutVeils.push_back(item);
        if (!isOwn(item))
            (isBlended(item) ? veils : opaque).push_back(item);
    }

    sighting.uncovered = countInFront(withoutVeils);
    sighting.contrast = contrastAmong(inView);
    if (sighting.uncovered < sighting.drawn)
        sighting.cover = findCover(opaque);
    // What is blended can be dense enough to hide it too.
    if (sighting.contrast < Sighting::leastContrast && contrastAmong(withoutVeils) >= Sighting::leastContrast) {
        sighting.uncovered = 0;
        sighting.cover = findCover(veils);
    }
}

int SightPass::countInFront(const Items& items)
{
    beginMask();
    // Items keep their order, which decides between those that lie exactly on each other.
    for (auto first = items.begin(); first != items.end();) {
        const bool own = isOwn(*first);
        const auto last = std::find_if(first, items.end(), [&](std::uint32_t item) { return isOwn(item) != own; });
        m_gl->glLogicOp(own ? GL_SET : GL_CLEAR);
        draw({std::exchange(first, last), last});
    }
    return endMask();
}

int SightPass::contrastAmong(Items items)
{
    const glm::vec4 background(glm::convertLinearToSRGB(m_painter->list().background, 2.4f), 1.0f);
    const Pixels with = paint(items, background);
    std::erase_if(items, [this](std::uint32_t item) { return isOwn(item); });
    const Pixels without = paint(items, background);
    int most = 0;
    for (std::size_t channel = 0; channel < with.size(); ++channel) {
        if (channel % 4 != 3)
            most = std::max(most, std::abs(with[channel] - without[channel]));
    }
    return most;
}

std::optional<std::uint32_t> SightPass::findCover(const Items& others)
{
    // Leaves the owner's nearest depth where it is drawn, and elsewhere a depth that nothing is in front of.
    clear(glm::vec4(0.0f), 0.0);
    for (const GLenum test : {GL_ALWAYS, GL_LEQUAL}) {
        m_gl->glDepthFunc(test);
        draw(m_own);
    }

    m_gl->glDepthMask(GL_FALSE);
    m_queue.fillWith(m_painter->scene(), others);
    m_queue.bind();
    std::vector<GlQuery> queries;
    for (std::uint32_t instance = 0; instance < others.size(); ++instance) {
        m_gl->glBeginQuery(GL_SAMPLES_PASSED, queries.emplace_back(*m_gl).id());
        m_painter->draw(m_queue, {m_painter->scene().batchOf(others[instance]), instance, 1});
        m_gl->glEndQuery(GL_SAMPLES_PASSED);
    }
    std::map<std::uint32_t, std::uint64_t> samplesByOwner;
    for (std::size_t instance = 0; instance < others.size(); ++instance) {
        GLuint samples = 0;
        m_gl->glGetQueryObjectuiv(queries[instance].id(), GL_QUERY_RESULT, &samples);
        if (samples > 0)
            samplesByOwner[m_painter->list().items[others[instance]].owner] += samples;
    }
    const auto most = std::ranges::max_element(samplesByOwner, {}, [](const auto& each) { return each.second; });
    return most == samplesByOwner.end() ? std::nullopt : std::optional(most->first);
}

SightPass::Pixels SightPass::paint(const Items& items, glm::vec4 background)
{
    clear(background);
    m_queue.fillWith(m_painter->scene(), items);
    m_queue.bind();
    m_gl->glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (const DrawQueue::Run& run : m_queue.runs()) {
        setEnabled(*m_gl, GL_BLEND, run.batch->isBlended());
        m_gl->glDepthMask(run.batch->isBlended() ? GL_FALSE : GL_TRUE);
        m_painter->draw(m_queue, run);
    }
    m_gl->glDisable(GL_BLEND);
    return read();
}

void SightPass::draw(const Items& items)
{
    m_queue.fillWith(m_painter->scene(), items);
    m_queue.bind();
    for (const DrawQueue::Run& run : m_queue.runs())
        m_painter->draw(m_queue, run);
}

/// A logic operation marks the pixels that a program writes, whatever colour it gives them.
void SightPass::beginMask()
{
    clear(glm::vec4(0.0f));
    m_gl->glEnable(GL_COLOR_LOGIC_OP);
    m_gl->glLogicOp(GL_SET);
}

int SightPass::endMask()
{
    m_gl->glLogicOp(GL_COPY);
    m_gl->glDisable(GL_COLOR_LOGIC_OP);
    return countWithAlpha(read());
}

void SightPass::clear(glm::vec4 color, double depth)
{
    m_gl->glDepthMask(GL_TRUE);
    m_gl->glClearColor(color.r, color.g, color.b, color.a);
    m_gl->glClearDepth(depth);
    m_gl->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

SightPass::Pixels SightPass::read()
{
    Pixels pixels(std::size_t{4} * m_size.x * m_size.y);
    m_gl->glReadPixels(0, 0, m_size.x, m_size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
}

bool SightPass::isOwn(std::uint32_t item) const
{
    return m_painter->list().items[item].owner == m_owner;
}

bool SightPass::isBlended(std::uint32_t item) const
{
    return m_painter->scene().batchOf(item)->isBlended();
}

} // namespace kiln
