#include "tools/bake/ProbeBaker.h"

#include "tools/bake/trace/PathTracer.h"

namespace kiln::bake {
namespace {

constexpr float mostCellsAlong = 32.0f;

/// What a probe keeps of a light that gives `light` to a surface that faces it.
glm::mat3x4 harmonicsOf(glm::vec3 direction, glm::vec3 light)
{
    return glm::outerProduct(glm::vec4(direction / 2.0f, 0.25f), light);
}

} // namespace

ProbeBaker::ProbeBaker(const BakeInput& input) : m_input(&input)
{
    Bounds box;
    for (const StaticPart& part : input.parts)
        box.add(part.mesh->bounds.transformed(part.transform));
    const glm::vec3 extent = glm::max(box.max - box.min, input.settings.probeSpacing / 2);
    const glm::vec3 cells = glm::clamp(glm::ceil(extent / input.settings.probeSpacing), 2.0f, mostCellsAlong);
    m_grid.spacing = extent / cells;
    m_grid.origin = box.min - m_grid.spacing / 2.0f;
    m_grid.counts = glm::ivec3(cells) + 2;
    m_probes.resize(static_cast<std::size_t>(m_grid.counts.x) * m_grid.counts.y * m_grid.counts.z);
}

int ProbeBaker::pathsForEach() const
{
    return std::max(4 * m_input->settings.samples, 64);
}

void ProbeBaker::trace(std::size_t probe, const PathTracer& tracer)
{
    constexpr int shadowRays = 16;
    const glm::vec3 position = positionOf(cellOf(probe));
    const int paths = pathsForEach();
    Sampler sampler(~probe);
    glm::mat3x4 sum(0.0f);
    int inside = 0;
    for (int path = 0; path < paths; ++path) {
        sampler.beginPath();
        const glm::vec3 direction = anyDirection(sampler.pair());
        const PathTracer::Path seen = tracer.seenFrom(position, direction, sampler);
        sum += harmonicsOf(direction, seen.light * (4.0f / paths));
        inside += seen.startsInside ? 1 : 0;
    }
    for (const DrawLight& light : m_input->lights) {
        const LightSample sample = light.mode == LightMode::Baked ? unshadowedLight(light, position) : LightSample();
        for (int ray = 0; sample.density > 0.0f && ray < shadowRays; ++ray) {
            if (tracer.reaches(light, sample, position, {sampler.random(), sampler.random()}))
                sum += harmonicsOf(sample.direction, sample.light / float{shadowRays});
        }
    }
    m_probes[probe] = {sum, 2 * inside > paths};
}

ProbeGrid ProbeBaker::finish(const RayScene& scene) &&
{
    std::vector<std::pair<std::size_t, glm::mat3x4>> filled;
    do {
        for (const auto& [probe, light] : std::exchange(filled, {}))
            m_probes[probe] = {light};
        for (std::size_t probe = 0; probe < m_probes.size(); ++probe) {
            if (const auto light = m_probes[probe].isBuried ? meanAround(cellOf(probe)) : std::nullopt)
                filled.emplace_back(probe, *light);
        }
    } while (!filled.empty());

    constexpr float largestHalf = 6e4f;
    for (int channel = 0; channel < 3; ++channel) {
        for (const Probe& probe : m_probes)
            m_grid.values.push_back(glm::clamp(probe.light[channel], -largestHalf, largestHalf));
    }
    for (std::size_t probe = 0; probe < m_probes.size(); ++probe)
        m_grid.values.emplace_back(wallsIn(cellOf(probe), scene), 0.0f);
    return std::move(m_grid);
}

glm::vec3 ProbeBaker::positionOf(glm::ivec3 cell) const
{
    constexpr float askew = 0.0031f; // So that none is exactly in a wall that is on round numbers.
    return m_grid.origin + m_grid.spacing * (glm::vec3(cell) + askew);
}

glm::vec3 ProbeBaker::wallsIn(glm::ivec3 cell, const RayScene& scene) const
{
    struct Blocked {
        int corner;
        int axis;
        float share;
    };
    std::vector<Blocked> blocked;
    std::array rooms{0, 1, 2, 3,
                     4, 5, 6, 7}; // By corner, whose bits are its X, Y and Z. Equal for those that are joined.
    for (int edge = 0; edge < 24; ++edge) {
        const int corner = edge / 3;
        const int axis = edge % 3;
        if ((corner >> axis & 1) != 0)
            continue;
        const glm::vec3 begin = positionOf(cell + glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2));
        const glm::vec3 along = glm::mat3(1.0f)[axis];
        const float length = m_grid.spacing[axis];
        const auto there = scene.cast(begin, along);
        const auto back = there && there->distance < length ? scene.cast(begin + along * length, -along) : std::nullopt;
        if (back)
            blocked.push_back({corner, axis, (there->distance + length - back->distance) / (2.0f * length)});
        else
            std::ranges::replace(rooms, int{rooms[corner | 1 << axis]}, int{rooms[corner]});
    }
    glm::vec3 sums(0.0f);
    glm::vec3 counts(0.0f);
    for (const auto& [corner, axis, share] : blocked) {
        if (rooms[corner] != rooms[corner | 1 << axis]) {
            sums[axis] += share;
            counts[axis] += 1.0f;
        }
    }
    return glm::mix(glm::vec3(-1.0f), sums / counts, glm::greaterThan(counts, glm::vec3(0.0f)));
}

glm::ivec3 ProbeBaker::cellOf(std::size_t probe) const
{
    const glm::ivec3 counts = m_grid.counts;
    const int index = static_cast<int>(probe);
    return {index % counts.x, index / counts.x % counts.y, index / (counts.x * counts.y)};
}

std::optional<glm::mat3x4> ProbeBaker::meanAround(glm::ivec3 cell) const
{
    const glm::ivec3 counts = m_grid.counts;
    glm::mat3x4 sum(0.0f);
    float weights = 0.0f;
    for (int way = 0; way < 6; ++way) {
        glm::ivec3 other = cell;
        other[way / 2] += way % 2 == 0 ? 1 : -1;
        if (other != glm::clamp(other, glm::ivec3(0), counts - 1))
            continue;
        if (const Probe& probe = m_probes[(other.z * counts.y + other.y) * counts.x + other.x]; !probe.isBuried) {
            const float weight = way == 4 ? 8.0f : 1.0f; // One in a floor is read by what stands on it.
            sum += probe.light * weight;
            weights += weight;
        }
    }
    return weights > 0.0f ? std::optional(sum / weights) : std::nullopt;
}

} // namespace kiln::bake
