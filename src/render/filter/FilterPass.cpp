#include "render/filter/FilterPass.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "render/gl/Sampling.h"
#include "render/pass/Cover.h"
#include "render/pass/SceneBuffer.h"
#include "render/store/Stores.h"

#include <algorithm>

namespace kiln {
namespace {

const std::string& fileOf(const MaterialData& filter)
{
    return filter.shader->fragment.file;
}

} // namespace

void FilterPass::prepare(const DrawList& list)
{
    for (const DrawFilter& filter : list.filters) {
        if (const FilterProgram& program = programFor(filter); program.program())
            program.uniformsFor(*filter.material);
    }
}

void FilterPass::update(const DrawList& list, const RenderOptions& options)
{
    m_sitsOut = options.isPane && !options.filters;
    if (m_sitsOut)
        return;
    const bool wanted = options.filters && options.pass == RenderPass::Lit;
    if (m_steps.empty() || list.time < m_time) {
        m_time = list.time;
        m_deltaTime = 0.0f;
    }
    std::vector<Step> steps;
    for (const DrawFilter& filter : list.filters) {
        if (!wanted || !(filter.strength > 0.0f))
            continue;
        if (const FilterProgram& program = programFor(filter); program.program())
            steps.push_back(stepFor(filter, program));
    }
    m_steps = std::move(steps);
    for (Step& step : m_steps) {
        if (!options.keepsPast || !step.program->readsPrevious())
            step.history = {};
    }

    std::erase_if(m_programs, [&list](const auto& each) {
        return std::ranges::none_of(
            list.filters, [&each](const DrawFilter& filter) { return fileOf(*filter.material) == each.first; });
    });
    for (std::size_t index = 0; index < m_between.size(); ++index) {
        if (index + 1 >= m_steps.size())
            m_between[index].reset();
    }
    if (std::ranges::none_of(m_steps, &FilterProgram::readsLuminance, &Step::program))
        m_luminance.reset();
}

bool FilterPass::isAnimated() const
{
    return std::ranges::any_of(
        m_steps, [](const Step& step) { return step.program->readsTime() || step.program->readsPrevious(); });
}

const Program* FilterPass::programOf(const DrawFilter& filter) const
{
    const auto found = m_programs.find(fileOf(*filter.material));
    return found == m_programs.end() ? nullptr : found->second.program();
}

const FilterProgram& FilterPass::programFor(const DrawFilter& filter)
{
    FilterProgram& program = m_programs.try_emplace(fileOf(*filter.material), *m_stores).first->second;
    program.follow(filter.material->shader);
    return program;
}

FilterPass::Step FilterPass::stepFor(const DrawFilter& filter, const FilterProgram& program)
{
    const auto last = std::ranges::find_if(
        m_steps, [&](const Step& step) { return step.key == filter.key && step.program == &program; });
    Step step = last != m_steps.end() ? std::move(*last) : Step{.program = &program, .key = filter.key};
    step.filter = &filter;
    if (step.material != filter.material) {
        step.uniforms = program.uniformsFor(*filter.material);
        step.material = filter.material;
    }
    return step;
}

void FilterPass::draw(const DrawList& list, const View& view, SceneBuffer& scene, const RenderTarget& target)
{
    const ProfileZone zone("Draw filters");
    FilterFrame frame = beginFrame(list, view, scene, target.size);
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        Step& step = m_steps[index];
        const Framebuffer* between = index + 1 < m_steps.size() ? sized(m_between[index % 2], target.size) : nullptr;
        const RenderTarget output = between ? RenderTarget{between->id(), target.size} : target;
        frame.time = step.filter->time.value_or(list.time);
        frame.strength = std::min(step.filter->strength, 1.0f);
        if (step.program->readsPrevious())
            runWithHistory(step, frame, output);
        else
            run(step, frame, output);
        if (!between)
            return;
        frame.picture = between->colorTexture();
    }
}

FilterFrame FilterPass::beginFrame(const DrawList& list, const View& view, SceneBuffer& scene, glm::ivec2 size)
{
    if (list.time > m_time)
        m_deltaTime = list.time - std::exchange(m_time, list.time);
    if (!m_sampler)
        m_sampler = smoothSampler(m_stores->gl);

    FilterFrame frame{.picture = scene.resolveColor(),
                      .sampler = m_sampler->id(),
                      .size = size,
                      .clip = {view.nearClip, view.farClip, view.orthographicHeight > 0.0f ? 0.0f : 1.0f},
                      .deltaTime = m_deltaTime};
    if (std::ranges::any_of(m_steps, &FilterProgram::readsDepth, &Step::program))
        frame.depth = scene.copyDepth();
    if (std::ranges::any_of(m_steps, &FilterProgram::readsLuminance, &Step::program) && sized(m_luminance, size)) {
        m_cover->aimAt({m_luminance->id(), size});
        if (m_cover->use("cover/luminance.frag", frame.picture))
            m_cover->draw();
        frame.luminance = m_luminance->colorTexture();
    }
    return frame;
}

void FilterPass::run(const Step& step, const FilterFrame& frame, const RenderTarget& output)
{
    if (step.program->mayDiscard())
        m_cover->copy(frame.picture, output);
    m_cover->aimAt(output);
    step.program->use(frame, *step.uniforms);
    m_cover->draw();
}

/// The history is kept at full strength. Otherwise each frame would weaken it again, and the length of a trail would
/// depend on the frame rate.
void FilterPass::runWithHistory(Step& step, FilterFrame frame, const RenderTarget& output)
{
    Gl& gl = m_stores->gl;
    if (const Result<> advanced = step.history.advance(gl, output.size, m_time); !advanced) {
        m_stores->diagnostics.warning(advanced.error());
        return m_cover->copy(frame.picture, output);
    }
    const Framebuffer& result = step.history.present();
    const float strength = std::exchange(frame.strength, 1.0f);
    frame.previous = step.history.pastTexture() != 0 ? step.history.pastTexture() : frame.picture;
    run(step, frame, {result.id(), output.size});

    m_cover->copy(result.colorTexture(), output);
    if (strength < 1.0f && m_cover->use("cover/color.frag", frame.picture)) {
        gl.glEnable(GL_BLEND);
        gl.glBlendColor(0.0f, 0.0f, 0.0f, strength);
        gl.glBlendFunc(GL_ONE_MINUS_CONSTANT_ALPHA, GL_CONSTANT_ALPHA);
        m_cover->draw();
        gl.glBlendColor(0.0f, 0.0f, 0.0f, 0.0f);
        gl.glDisable(GL_BLEND);
    }
}

const Framebuffer* FilterPass::sized(std::optional<Framebuffer>& picture, glm::ivec2 size)
{
    return Framebuffer::sized(m_stores->gl, picture, size, {.depth = false}, m_stores->diagnostics);
}

} // namespace kiln
