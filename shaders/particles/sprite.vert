// Gives a particle its size and colour. With KILN_POINTS it is drawn as a point; otherwise sprite.geom follows.
#include "particles/look.glsl"
#include "particles/random.glsl"
#include "display.glsl"
#include "light/fog.glsl"

layout(location = 0) in vec4 positionAge;
layout(location = 1) in vec4 velocityLifetime;

#if KILN_POINTS
flat out vec4 tint;
flat out vec3 disc; // Its centre in pixels, and 1 over its radius.
#else
out Particle {
    vec4 tint;
    vec4 axes;   // From the centre to its right and its top, in view space.
    vec2 detail; // How far through its life it is, and a random number.
} particle;
#endif

// In pixels. Smaller ones would flicker between pixel centres, so they are drawn this large, and fainter.
const float leastRadius = 1.0;

void main()
{
    float age = positionAge.w - look.lag;
    float progress = age / velocityLifetime.w;
    vec2 halves = clamp(vec2(progress / look.middle, (progress - look.middle) / (1.0 - look.middle)), 0.0, 1.0);
    uint serial = look.firstSerial + uint(gl_VertexID);
    vec2 chance = randomPair(serial, look.seed, 4u);

    vec3 velocity = mat3(look.toView) * velocityLifetime.xyz + mat3(kiln_frame.view) * look.wind;
    vec3 centre = (look.toView * vec4(positionAge.xyz, 1.0)).xyz - velocity * look.lag;
    vec4 clip = kiln_frame.projection * vec4(centre, 1.0);
    float pixelsPerMetre = 0.5 * kiln_frame.viewport.y * kiln_frame.projection[1][1] / max(clip.w, 1e-6);

    float trueRadius = mix(mix(look.radii.x, look.radii.y, halves.x), look.radii.z, halves.y)
                     * (1.0 - look.sizeVariation * chance.x);
    float radius = max(trueRadius, leastRadius / pixelsPerMetre);
    float share = trueRadius / radius;

    vec4 color = mix(mix(look.colors[0], look.colors[1], halves.x), look.colors[2], halves.y);
    color.rgb *= mix(vec3(1.0), kiln_frame.ambient.rgb + 0.6 * kiln_frame.sunIntensity.rgb, look.lit);
    // Not limited to 1: the excess makes a bright sprite's core white while its rim keeps the hue.
    color = vec4(encodeSrgbQuickly(min(color.rgb, 1.0)) * sqrt(max(color.rgb, 1.0)), min(color.a, 1.0));
    color.a *= look.stretch > 0.0 ? share : share * share;
    color.a *= kiln_clearness(centre * mat3(kiln_frame.view));
    bool shows = progress >= 0.0 && progress < 1.0 && clip.w > 0.0;

#if KILN_POINTS
    // Drivers drop a point whose centre is outside the picture. Moved just inside, it still covers its part.
    vec2 seen = clip.xy / clip.w;
    vec2 size = kiln_frame.viewport.xy;
    float pixels = radius * pixelsPerMetre;
    shows = shows && all(lessThan(abs(seen), 1.0 + 2.0 * pixels / size));
    gl_Position = shows ? vec4(clamp(seen, -0.9999, 0.9999) * clip.w, clip.zw) : vec4(0.0, 0.0, 2.0, 1.0);
    gl_PointSize = 2.0 * pixels;
    tint = color;
    disc = vec3((0.5 + 0.5 * seen) * size, 1.0 / pixels);
#else
    vec2 turning = 2.0 * randomPair(serial, look.seed, 5u) - 1.0;
    float angle = look.rotation * turning.x + look.spin * turning.y * age;
    vec2 up = vec2(sin(angle), cos(angle));
    float streak = 0.0;
    if (look.stretch > 0.0) {
        // In perspective, one that comes towards the eye moves across the picture too.
        vec2 across = velocity.xy - centre.xy * (kiln_frame.toEye.w * velocity.z / min(centre.z, -1e-6));
        float speed = length(across);
        up = speed > 1e-6 ? across / speed : up;
        streak = 0.5 * speed * min(look.stretch, age);
    }
    gl_Position = vec4(centre.xy - up * streak, centre.z, 1.0);
    particle.tint = shows ? color : vec4(0.0);
    particle.axes = vec4(vec2(up.y, -up.x) * radius, up * (radius + streak));
    particle.detail = vec2(progress, chance.y);
#endif
}
