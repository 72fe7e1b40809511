#include "tools/bake/ProbeBaker.h"

#include "tools/bake/trace/PathTracer.h"

namespace kiln::bake {
namespace {

constexpr float mostCellsAlong = 32.0f;
constexpr int mostFinePoints = 40'000;
constexpr std::array<glm::ivec3, 6> sixWays{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

/// What a probe keeps of a light that gives `light` to a surface that faces it.
glm::mat3x4 harmonicsOf(glm::vec3 direction, glm::vec3 light)
{
    return glm::outerProduct(glm::vec4(direction / 2.0f, 0.25f), light);
}

float meanOf(const glm::mat3x4& light)
{
    return luminanceOf({light[0].w, light[1].w, light[2].w});
}

int productOf(glm::ivec3 counts)
{
    return counts.x * counts.y * counts.z;
}

bool canSee(glm::vec3 from, glm::vec3 to, const RayScene& scene)
{
    const float distance = glm::distance(from, to);
    return distance < 1e-5f || !scene.isBlocked(from, (to - from) / distance, distance);
}

} // namespace

glm::ivec3 ProbeBaker::Lattice::cellOf(std::size_t index) const
{
    const int number = static_cast<int>(index);
    return {number % counts.x, number / counts.x % counts.y, number / (counts.x * counts.y)};
}

ProbeBaker::Probe ProbeBaker::Lattice::at(glm::ivec3 cell) const
{
    return cell == glm::clamp(cell, glm::ivec3(0), counts - 1)
               ? probes[(cell.z * counts.y + cell.y) * counts.x + cell.x]
               : std::nullopt;
}

ProbeBaker::ProbeBaker(const BakeInput& input) : m_input(&input)
{
    constexpr float askew = 0.0031f; // So that none is exactly in a wall that is on round numbers.
    Bounds box;
    for (const StaticPart& part : input.parts)
        box.add(part.mesh->bounds.transformed(part.transform));
    // What stands on a flat floor is above its bounds.
    const glm::vec3 extent = glm::max(box.max - box.min, input.settings.probeSpacing * glm::vec3(0.5f, 0.5f, 1.0f));
    const glm::vec3 cells = glm::clamp(glm::ceil(extent / input.settings.probeSpacing), 2.0f, mostCellsAlong);
    m_traced.spacing = extent / cells;
    m_traced.origin = box.min - m_traced.spacing * (0.5f - askew);
    m_traced.counts = glm::ivec3(cells) + 2;
    m_traced.probes.resize(productOf(m_traced.counts));
}

int ProbeBaker::pathsForEach() const
{
    return std::max(4 * m_input->settings.samples, 64);
}

void ProbeBaker::trace(std::size_t probe, const PathTracer& tracer)
{
    m_traced.probes[probe] = lightAt(m_traced.positionOf(m_traced.cellOf(probe)), ~probe, tracer, true);
}

ProbeBaker::Probe ProbeBaker::lightAt(glm::vec3 position, std::uint64_t seed, const PathTracer& tracer,
                                      bool hasLamps) const
{
    constexpr int shadowRays = 16;
    const int paths = pathsForEach();
    Sampler sampler(seed);
    glm::mat3x4 sum(0.0f);
    int inside = 0;
    for (int path = 0; path < paths; ++path) {
        sampler.beginPath();
        const PathTracer::Surroundings seen = tracer.seenFrom(position, sampler);
        for (const auto& [direction, light] : seen.rays)
            sum += harmonicsOf(direction, light * (4.0f / paths));
        inside += seen.startsInside ? 1 : 0;
    }
    for (const DrawLight& light : m_input->lights) {
        const bool counts = light.mode == LightMode::Baked && (hasLamps || light.kind == LightKind::Sun);
        const LightSample sample = counts ? unshadowedLight(light, position) : LightSample();
        for (int ray = 0; sample.density > 0.0f && ray < shadowRays; ++ray) {
            if (tracer.reaches(light, sample, position, {sampler.random(), sampler.random()}))
                sum += harmonicsOf(sample.direction, sample.light / float{shadowRays});
        }
    }
    return 2 * inside > paths ? std::nullopt : Probe(sum);
}

ProbeGrid ProbeBaker::finish(const PathTracer& tracer, const RayScene& scene) const
{
    int steps = 4;
    while (steps > 1 && productOf((m_traced.counts - 1) * steps + 1) > mostFinePoints)
        --steps;
    Lattice fine{m_traced.origin, m_traced.spacing / static_cast<float>(steps), (m_traced.counts - 1) * steps + 1};
    for (int index = 0; index < productOf(fine.counts); ++index)
        fine.probes.push_back(blendAt(fine.positionOf(fine.cellOf(index)), scene));
    sealWalls(fine, scene);
    fillSolids(fine);

    const float size = glm::length(fine.spacing * glm::vec3(fine.counts));
    const Probe beyond = lightAt(fine.origin + glm::vec3(0.0f, 0.0f, 50.0f * size), 0, tracer, false);
    ProbeGrid grid{fine.origin, fine.spacing, fine.counts, {}, beyond.value_or(glm::mat3x4(0.0f))};
    constexpr float largestHalf = 6e4f;
    for (int channel = 0; channel < 3; ++channel) {
        for (const Probe& probe : fine.probes)
            grid.values.push_back(probe ? glm::clamp((*probe)[channel], -largestHalf, largestHalf) : glm::vec4(0.0f));
    }
    return grid;
}

ProbeBaker::Probe ProbeBaker::blendAt(glm::vec3 position, const RayScene& scene) const
{
    const glm::vec3 place = (position - m_traced.origin) / m_traced.spacing;
    const glm::ivec3 first = glm::min(glm::ivec3(place + 1e-3f), m_traced.counts - 2);
    glm::mat3x4 sum(0.0f);
    float weights = 0.0f;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::ivec3 cell = first + glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
        const glm::vec3 shares = glm::max(1.0f - glm::abs(place - glm::vec3(cell)), 1e-3f);
        if (const Probe probe = m_traced.at(cell); probe && canSee(position, m_traced.positionOf(cell), scene)) {
            sum += *probe * (shares.x * shares.y * shares.z);
            weights += shares.x * shares.y * shares.z;
        }
    }
    return weights > 0.0f ? Probe(sum / weights) : std::nullopt;
}

void ProbeBaker::sealWalls(Lattice& fine, const RayScene& scene)
{
    std::vector<Probe> sealed = fine.probes;
    for (std::size_t index = 0; index < sealed.size(); ++index) {
        const glm::ivec3 cell = fine.cellOf(index);
        // Not down: what stands on a floor must not take the dark from under it.
        for (const glm::ivec3 way : std::span(sixWays).first(5)) {
            const Probe other = fine.at(cell + way);
            if (sealed[index] && other && 4.0f * meanOf(*other) < meanOf(*sealed[index])
                && !canSee(fine.positionOf(cell), fine.positionOf(cell + way), scene))
                sealed[index] = other;
        }
    }
    fine.probes = std::move(sealed);
}

void ProbeBaker::fillSolids(Lattice& fine)
{
    std::vector<std::pair<std::size_t, glm::mat3x4>> filled;
    do {
        for (const auto& [index, light] : std::exchange(filled, {}))
            fine.probes[index] = light;
        for (std::size_t index = 0; index < fine.probes.size(); ++index) {
            if (fine.probes[index])
                continue;
            // One in a floor is read by what stands on it, and one in a wall takes the darker side.
            const Probe above = fine.at(fine.cellOf(index) + glm::ivec3(0, 0, 1));
            Probe darkest;
            for (const glm::ivec3 way : sixWays) {
                if (const Probe other = fine.at(fine.cellOf(index) + way);
                    other && (!darkest || meanOf(*other) < meanOf(*darkest)))
                    darkest = other;
            }
            if (darkest)
                filled.emplace_back(index, above.value_or(*darkest));
        }
    } while (!filled.empty());
}

} // namespace kiln::bake
