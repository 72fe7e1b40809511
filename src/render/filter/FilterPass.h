#pragma once

#include "render/filter/FilterHistory.h"
#include "render/filter/FilterProgram.h"

#include <map>

namespace kiln {

class Cover;
class SceneBuffer;
struct DrawFilter;
struct DrawList;
struct RenderOptions;
struct RenderTarget;
struct View;

/// Runs a list's screen filters, each on the result of the one before.
class FilterPass {
public:
    FilterPass(Stores& stores, Cover& cover) : m_stores(&stores), m_cover(&cover) {}

    /// Links all of a list's filters and reports their faults, even if they are not to be run.
    void prepare(const DrawList& list);
    /// Gets ready to run those that have any strength, if the options allow, and frees what the others held.
    void update(const DrawList& list, const RenderOptions& options);
    bool hasWork() const { return !m_steps.empty() && !m_sitsOut; }
    /// Whether any of them changes with time alone.
    bool isAnimated() const;
    /// Takes the scene from a buffer that is in use. The last filter writes to the target, which stays bound.
    void draw(const DrawList& list, const View& view, SceneBuffer& scene, const RenderTarget& target);

    /// Null unless the filter's file has linked.
    const Program* programOf(const DrawFilter& filter) const;

private:
    /// What is kept for one DrawFilter while it runs.
    struct Step {
        const DrawFilter* filter = nullptr; ///< Valid from update() to draw().
        const FilterProgram* program = nullptr;
        std::uint64_t key = 0;
        std::shared_ptr<const MaterialData> material; ///< What `uniforms` were made from.
        std::optional<CustomUniforms> uniforms;
        FilterHistory history;
    };

    const FilterProgram& programFor(const DrawFilter& filter);
    Step stepFor(const DrawFilter& filter, const FilterProgram& program);
    FilterFrame beginFrame(const DrawList& list, const View& view, SceneBuffer& scene, glm::ivec2 size);
    void run(const Step& step, const FilterFrame& frame, const RenderTarget& output);
    void runWithHistory(Step& step, FilterFrame frame, const RenderTarget& output);
    /// Null, after a report, if the driver cannot make it.
    const Framebuffer* sized(std::optional<Framebuffer>& picture, glm::ivec2 size);

    Stores* m_stores;
    Cover* m_cover;
    std::map<std::string, FilterProgram> m_programs; ///< By file.
    std::vector<Step> m_steps;
    std::array<std::optional<Framebuffer>, 2> m_between; ///< All but the last step write to these in turn.
    std::optional<Framebuffer> m_luminance;
    std::optional<GlSampler> m_sampler;
    bool m_sitsOut = false;   ///< For this picture alone.
    float m_time = 0.0f;      ///< Of the last frame that had filters,
    float m_deltaTime = 0.0f; ///< and since the last one before it at another time.
};

} // namespace kiln
