#include "render/particles/ParticleBlocks.h"

#include "core/draw/DrawList.h"
#include "core/particles/ParticleTrack.h"
#include "core/particles/Particles.h"

#include <numbers>

namespace kiln {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr float discSharpness = 12.0f;

glm::vec3 extentOf(const Particles& settings)
{
    if (settings.shape == Particles::Shape::Box)
        return settings.box / 2.0f;
    return glm::vec3(settings.shape == Particles::Shape::Point ? 0.0f : settings.radius);
}

} // namespace

StepBlock StepBlock::of(const ParticleStep& step, const ParticleStep& last, std::uint32_t seed)
{
    const Particles& settings = *step.settings;
    const bool isLocal = settings.space == Particles::Space::Local;
    const float magnitude = step.to.magnitude();
    const float directionLength = glm::length(settings.direction);
    return {
        .carry = isLocal ? last.to.carryFrom(step.from) : glm::mat4(1.0f),
        .fromFrame = glm::mat4(isLocal ? last.to.frame : step.from.frame),
        .toFrame = glm::mat4(isLocal ? last.to.frame : step.to.frame),
        .extent = extentOf(settings) * step.to.scale,
        .thickness = settings.thickness,
        .direction = directionLength > 0.0f ? settings.direction / directionLength : glm::vec3(0.0f, 0.0f, 1.0f),
        .cosSpread = std::cos(glm::radians(settings.spread) / 2),
        .inherited = step.inheritedVelocity(),
        .coneAngle = glm::radians(settings.angle) / 2,
        .wind = settings.wind * magnitude,
        .fall = settings.fall() * magnitude,
        .speeds = glm::vec2(1.0f - settings.speedVariation, 1.0f) * settings.speed * magnitude,
        .lifetimes = glm::vec2(1.0f - settings.lifetimeVariation, 1.0f) * settings.lifetime,
        .outward = settings.outward * magnitude,
        .drag = settings.drag,
        .turbulence = settings.turbulence * magnitude,
        .eddyFrequency = static_cast<float>(fullTurn) / std::max(settings.turbulenceSize * magnitude, 1e-4f),
        .eddyPhase = static_cast<float>(std::fmod(step.start, fullTurn)),
        .attraction = settings.attraction * magnitude,
        .vortex = settings.vortex * magnitude,
        .floorHeight = settings.floor ? settings.floorHeight : std::numeric_limits<float>::lowest(),
        .bounce = settings.bounce,
        .seconds = static_cast<float>(last.start - step.start) + last.seconds,
        .stepSeconds = step.seconds,
        .firstBirth = step.firstBirth,
        .birthGap = step.birthGap,
        .shape = static_cast<std::int32_t>(settings.shape),
        .burst = static_cast<std::int32_t>(step.burst),
        .firstSerial = static_cast<std::uint32_t>(step.firstSerial),
        .seed = seed,
    };
}

LookBlock LookBlock::of(const DrawParticles& item, const glm::mat4& view)
{
    const Particles& settings = *item.settings;
    return {
        .toView = view * item.carry,
        .colors = {settings.startColor, settings.middleColor, settings.endColor},
        .radii = settings.sizeOverLife * (settings.size * item.scale / 2),
        .sizeVariation = settings.sizeVariation,
        .wind = settings.wind * item.scale,
        .middle = settings.middle,
        .sheet = {settings.sheetColumns, settings.sheetRows},
        .rotation = glm::radians(settings.rotation),
        .spin = glm::radians(settings.spin),
        .stretch = settings.stretch,
        .cover = settings.blend == Particles::Blend::Alpha ? 1.0f : settings.cover,
        .softness = std::max(settings.softness * item.scale, 1e-6f),
        .lag = item.lag,
        .lit = settings.lit ? 1.0f : 0.0f,
        .sharpness = settings.sprite == Particles::Sprite::Disc ? discSharpness : 1.0f,
        .firstSerial = static_cast<std::uint32_t>(item.track->steps().front().firstSerial),
        .seed = item.track->seed(),
    };
}

} // namespace kiln
