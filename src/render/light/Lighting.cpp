#include "render/light/Lighting.h"

#include "core/base/Diagnostics.h"
#include "core/base/ShortSort.h"
#include "core/base/Text.h"
#include "core/draw/DrawList.h"
#include "core/light/SkyMap.h"
#include "render/batch/GpuScene.h"
#include "render/pass/FrameInputs.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace kiln {
namespace {

/// Spherical harmonics up to the second band, convolved with a cosine.
std::array<glm::vec4, 9> harmonicsOf(const DrawSky& sky)
{
    const glm::mat3 toWorld(glm::rotate(glm::mat4(1.0f), sky.turn, {0, 0, 1}));
    std::array<glm::vec4, 9> sums{};
    sky.map->forEachPatch([&](glm::vec3 direction, glm::vec3 light) {
        const glm::vec3 n = toWorld * direction;
        const float terms[] = {1.0f,
                               2.0f * n.x,
                               2.0f * n.y,
                               2.0f * n.z,
                               15.0f / 4 * n.x * n.y,
                               15.0f / 4 * n.y * n.z,
                               15.0f / 4 * n.x * n.z,
                               5.0f / 16 * (3.0f * n.z * n.z - 1.0f),
                               15.0f / 16 * (n.x * n.x - n.y * n.y)};
        for (std::size_t index = 0; index < sums.size(); ++index)
            sums[index] += glm::vec4(light, 0.0f) * (terms[index] * sky.strength / (4.0f * glm::pi<float>()));
    });
    return sums;
}

} // namespace

Lighting::Lighting(Stores& stores, Cover& cover, GpuScene& scene, FrameInputs& frame)
    : m_stores(&stores)
    , m_scene(&scene)
    , m_frame(&frame)
    , m_automatic(stores.isSoftware ? Quality::Low : Quality::High)
    , m_buffer(stores.gl)
    , m_depths(stores.gl, scene, frame)
    , m_sunShadows(stores, m_depths)
    , m_lampShadows(stores, m_depths)
    , m_occlusion(stores, cover, m_depths)
    , m_lamps(stores.gl)
    , m_clusters(stores.gl)
    , m_mostClusterEntries(std::min(glInteger(stores.gl, GL_MAX_TEXTURE_BUFFER_SIZE), 1 << 21))
    , m_sky(stores.gl, cover)
    , m_reflections(stores.gl, cover)
    , m_baked(stores.gl)
{
    setQuality(Quality::Auto);
    stores.gl.glBindBuffer(GL_UNIFORM_BUFFER, m_buffer.id());
    stores.gl.glBufferData(GL_UNIFORM_BUFFER, sizeof(m_block), &m_block, GL_STREAM_DRAW);
}

void Lighting::setQuality(Quality quality)
{
    if (quality == Quality::Auto)
        quality = m_automatic;
    m_preset = &QualityPreset::of(quality);
}

Features Lighting::featuresFor(const DrawList& list) const
{
    LightUses uses = list.foreseenLights;
    bool hasSun = false;
    for (const DrawLight& light : list.lights)
        uses.add(light.kind, light.castsShadow, light.flatness > 0, hasSun);

    const Environment& environment = list.environment;
    Features features;
    features.add(Feature::Lamps, uses.lamps);
    features.add(Feature::AimedLamps, uses.aimedLamps);
    features.add(Feature::LampShadows, uses.lampShadows);
    features.add(Feature::SunShadows, uses.sunShadows);
    features.add(Feature::FineShadows, m_preset->hasFineShadows);
    features.add(Feature::Sky, list.sky.map != nullptr);
    features.add(Feature::Reflections, !list.probes.empty());
    features.add(Feature::LightProbes, list.baked != nullptr);
    features.add(Feature::Occlusion, environment.occlusion > 0.0f && m_preset->occlusionSamples > 0);
    features.add(Feature::Fog, environment.fog > 0.0f || environment.heightFog > 0.0f);
    features.add(Feature::Glow, environment.bloom > 0.0f);
    features.add(Feature::Filmic, environment.toneMap == ToneMap::Filmic);
    features.add(Feature::Clipped, environment.toneMap == ToneMap::None);
    return features;
}

void Lighting::update(const DrawList& list, Features context)
{
    m_context = context;
    for (const auto& [atlas, feature] : {std::pair(&m_sunShadows.atlas(), Feature::SunShadows),
                                         std::pair(&m_lampShadows.atlas(), Feature::LampShadows)}) {
        if (context.has(feature))
            atlas->disturb(m_scene->disturbance());
        else
            atlas->release();
    }
    m_scene->disturbance().clear();
    if (!context.has(Feature::Occlusion))
        m_occlusion.release();
    m_baked.update(list.baked);

    chooseProbes(list);
    const bool reflects = context.hasAny({Feature::Sky, Feature::Reflections});
    if (m_reflections.resize(reflects ? 1 + static_cast<int>(m_probes.size()) : 0, *m_preset)) {
        m_captured.assign(m_probes.size(), std::nullopt);
        m_skyLight = {};
    }
    m_sky.update(list.sky, context);
    if (context.has(Feature::Sky))
        updateSkyLight(list.sky);
    bind();
}

void Lighting::chooseProbes(const DrawList& list)
{
    m_probes.clear();
    if (m_context.has(Feature::Reflections))
        m_probes = list.probes;
    sortShortList(m_probes, [](const DrawProbe& probe) { return glm::length(probe.halfSize); });
    if (m_probes.size() > mostReflectionProbes) {
        m_stores->diagnostics.warning(
            {{}, concat("only the ", mostReflectionProbes, " smallest of a scene's reflection probes count")});
        m_probes.resize(mostReflectionProbes);
    }
}

void Lighting::updateSkyLight(const DrawSky& sky)
{
    const DrawSky light{sky.map, sky.strength, sky.turn};
    if (std::exchange(m_skyLight, light) == light)
        return;
    m_block.sky = harmonicsOf(sky);
    m_reflections.fill(0, m_sky.texture(), sky.strength, sky.turn);
}

void Lighting::takeCapture(std::size_t probe, GLuint cube)
{
    m_reflections.fill(1 + static_cast<int>(probe), cube, 1.0f, 0.0f);
    m_captured[probe] = m_probes[probe];
}

void Lighting::beginPicture(const DrawList& list, const View& view, glm::ivec2 size, Purpose purpose,
                            RenderStats& stats)
{
    Gl& gl = m_stores->gl;
    const Environment& environment = list.environment;
    if (m_context.has(Feature::SunShadows))
        m_sunShadows.draw(list, view, size, m_scene->extent(), *m_preset, m_block, stats);
    if (m_context.has(Feature::Lamps))
        sendLamps(list, view, size, stats);
    const bool isOccluded = m_context.has(Feature::Occlusion) && purpose == Purpose::Screen
                            && m_occlusion.draw(list, view, size, m_preset->occlusionSamples, stats);

    m_block.exposure = std::exp2(environment.exposure);
    m_block.glowThreshold = environment.bloomThreshold;
    m_block.occlusion = isOccluded ? environment.occlusion : 0.0f;
    m_block.writesLinear = purpose == Purpose::Reflection ? 1 : 0;
    m_block.reflectionSide = static_cast<float>(m_preset->reflectionSide);
    m_block.boxCount = purpose == Purpose::Reflection ? 0 : static_cast<int>(m_probes.size());
    for (std::size_t index = 0; index < m_probes.size(); ++index) {
        m_block.boxMiddles[index] = {m_probes[index].position - view.position(), 0.0f};
        m_block.boxHalves[index] = {m_probes[index].halfSize, 1.0f / m_probes[index].fade};
    }
    m_baked.describe(view.position(), m_block);

    bind();
    gl.glBufferData(GL_UNIFORM_BUFFER, sizeof(m_block), &m_block, GL_STREAM_DRAW);
    m_frame->update(list, view, size);
    resetGlState(gl);
}

void Lighting::sendLamps(const DrawList& list, const View& view, glm::ivec2 size, RenderStats& stats)
{
    const glm::mat4 worldToClip = view.worldToClip(static_cast<float>(size.x) / static_cast<float>(size.y));
    SeenLamp::findAmong(list.lights, list.firstSun(), worldToClip, m_seenLamps);
    if (m_context.has(Feature::LampShadows))
        m_lampShadows.assign(list, m_seenLamps, view, worldToClip, *m_preset, m_block, stats);
    m_grid.build(m_seenLamps, view, size, m_mostClusterEntries, m_block);
    m_clusters.assign(m_grid.clusters(), GL_STREAM_DRAW);
    m_lamps.assign(m_grid.texels(), GL_STREAM_DRAW);
}

void Lighting::bind()
{
    m_lamps.bind(LampsUnit);
    m_clusters.bind(ClustersUnit);
    m_lampShadows.atlas().bind(LampShadowsUnit);
    m_sunShadows.atlas().bind(SunShadowsUnit);
    m_reflections.bind(ReflectionsUnit);
    m_baked.bind();
    m_occlusion.bind(OcclusionUnit);
    m_stores->gl.glActiveTexture(GL_TEXTURE0);
    m_stores->gl.glBindBufferBase(GL_UNIFORM_BUFFER, lightingBlockBinding, m_buffer.id());
}

} // namespace kiln
