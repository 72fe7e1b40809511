#include "tools/bake/trace/PathTracer.h"

namespace kiln::bake {
namespace {

/// The sky and glowing surfaces are found both by aiming at them and by bouncing. This is the share of the way whose
/// density is `own`.
float shareOf(float own, float other)
{
    const float ratio = other / own;
    return 1.0f / (1.0f + ratio * ratio);
}

float matteDensity(const SurfacePoint& point, glm::vec3 direction)
{
    return std::max(glm::dot(point.normal, direction), 1e-6f) / glm::pi<float>();
}

/// A smoothed normal may give a direction that is below the surface. That is mirrored above it.
glm::vec3 bounceFrom(const SurfacePoint& point, glm::vec2 chance)
{
    const glm::vec3 direction = matteDirection(point.normal, chance);
    return direction - point.face * (2.0f * std::min(glm::dot(direction, point.face), 0.0f));
}

} // namespace

PathTracer::PathTracer(const BakeInput& input, const RayScene& scene)
    : m_input(&input)
    , m_scene(&scene)
    , m_sky(input)
    , m_glow(scene.meshes())
{}

PathTracer::Path PathTracer::arrivingAt(const SurfacePoint& point, Sampler& sampler) const
{
    const glm::vec3 direction = bounceFrom(point, sampler.pair());
    const glm::vec3 direct = directLight(point, false, sampler);
    Path path = follow(point.lifted(), direction, matteDensity(point, direction), sampler);
    path.light += direct;
    return path;
}

PathTracer::Surroundings PathTracer::seenFrom(glm::vec3 position, Sampler& sampler) const
{
    constexpr float evenDensity = 0.25f / glm::pi<float>();
    const auto aimedAt = [&](const LightSample& sample) {
        const bool arrives =
            sample.density > 0.0f && !m_scene->isBlocked(position, sample.direction, sample.distance * 0.999f);
        const float weight = arrives ? evenDensity / sample.density * shareOf(sample.density, evenDensity) : 0.0f;
        return std::pair(sample.direction, sample.light * weight);
    };
    const glm::vec3 direction = anyDirection(sampler.pair());
    const auto glow = aimedAt(m_glow.sample(position, sampler.pair()));
    const auto sky = aimedAt(m_sky.sample(sampler.pair()));
    const Path path = follow(position, direction, evenDensity, sampler);
    return {{{{direction, path.light}, glow, sky}}, path.startsInside};
}

PathTracer::Path PathTracer::follow(glm::vec3 from, glm::vec3 direction, float density, Sampler& sampler) const
{
    constexpr float faint = 0.5f;
    Path path;
    glm::vec3 carried(1.0f);
    for (int bounce = 0;; ++bounce) {
        const std::optional<RayScene::Hit> hit = m_scene->cast(from, direction);
        const LightSample met = hit ? m_glow.towards(direction, *hit) : m_sky.towards(direction);
        path.light += carried * met.light * shareOf(density, met.density);
        if (!hit)
            break;

        SurfacePoint point = hit->mesh->pointAt(hit->triangle, hit->weights);
        if (glm::dot(point.face, direction) > 0.0f) {
            path.startsInside = path.startsInside || (bounce == 0 && !hit->mesh->isSheet());
            point = {point.position, -point.normal, -point.face};
        }
        carried *= hit->mesh->albedoAt(hit->triangle, hit->weights);
        // A faint path is mostly dropped, and the few that go on count for all.
        const float survival = std::min(std::max({carried.r, carried.g, carried.b}) / faint, 1.0f);
        if (bounce >= m_input->settings.bounces || sampler.random() >= survival || std::isnan(point.face.x))
            break;
        carried /= survival;

        path.light += carried * directLight(point, true, sampler);
        from = point.lifted();
        direction = bounceFrom(point, sampler.pair());
        density = matteDensity(point, direction);
    }
    return path;
}

glm::vec3 PathTracer::directLight(const SurfacePoint& point, bool withMixed, Sampler& sampler) const
{
    glm::vec3 light = fromArea(point, m_glow.sample(point.lifted(), sampler.pair()));
    light += fromArea(point, m_sky.sample(sampler.pair()));
    return light + fromALight(point, withMixed, sampler);
}

glm::vec3 PathTracer::fromArea(const SurfacePoint& point, const LightSample& sample) const
{
    if (sample.density <= 0.0f || glm::dot(sample.direction, point.normal) <= 0.0f
        || m_scene->isBlocked(point.lifted(), sample.direction, sample.distance * 0.999f))
        return glm::vec3(0.0f);
    const float matte = matteDensity(point, sample.direction);
    return sample.light * (matte / sample.density * shareOf(sample.density, matte));
}

/// Tests one of the lights, which is picked by what it would give.
glm::vec3 PathTracer::fromALight(const SurfacePoint& point, bool withMixed, Sampler& sampler) const
{
    const glm::vec2 chances = sampler.pair();
    float chance = chances.x;
    float total = 0.0f;
    const DrawLight* picked = nullptr;
    LightSample sample;
    for (const DrawLight& light : m_input->lights) {
        if (!withMixed && light.mode == LightMode::Mixed)
            continue;
        LightSample each = unshadowedLight(light, point.position);
        each.light *= std::max(glm::dot(each.direction, point.normal), 0.0f);
        each.density = luminanceOf(each.light);
        if (each.density <= 0.0f)
            continue;
        total += each.density;
        const float share = each.density / total;
        if (chance < share || !picked) {
            picked = &light;
            sample = each;
        }
        chance = chance < share ? chance / share : (chance - share) / (1.0f - share);
    }
    if (!picked || !reaches(*picked, sample, point.lifted(), {std::min(chance, 1.0f), chances.y}))
        return glm::vec3(0.0f);
    return sample.light * (total / sample.density);
}

bool PathTracer::reaches(const DrawLight& light, const LightSample& sample, glm::vec3 from, glm::vec2 chance) const
{
    if (!light.castsShadow)
        return true;
    const glm::vec3 aside = pointOnDisc(sample.direction, chance) * light.radius;
    if (light.kind == LightKind::Sun)
        return !m_scene->isBlocked(from, glm::normalize(sample.direction + aside), sample.distance,
                                   RayScene::Blockers::OfSun);
    const glm::vec3 way = light.position + aside - from;
    const float distance = std::max(glm::length(way), 1e-9f);
    return !m_scene->isBlocked(from, way / distance, distance, RayScene::Blockers::OfLamp);
}

} // namespace kiln::bake
