// Gathers the light on a Surface. A shading model supplies prepare() and direct(), whose results are scaled so that a
// white matte surface facing a light gives 1.
#if KILN_PBR
#include "pbr.glsl"
#else
#include "phong.glsl"
#endif

// Where a point is in the picture, from 0 to 1. It stands in for gl_FragCoord, which Mesa 22 leaves upside down when one
// program draws in a window and then in a texture.
vec2 kiln_inPicture(vec3 position)
{
    vec3 seen = mat3(kiln_frame.view) * position;
    vec2 scale = vec2(kiln_frame.projection[0][0], kiln_frame.projection[1][1]);
    return seen.xy * scale * (0.5 / mix(1.0, -seen.z, kiln_frame.toEye.w)) + 0.5;
}

#include "light/shadows.glsl"
#include "light/lamps.glsl"
#include "light/reflections.glsl"
#include "light/indirect.glsl"

// `position` is relative to the eye.
vec3 shade(Surface surface, vec3 position)
{
    Shading shading = prepare(surface, normalize(kiln_frame.toEye.xyz - position * kiln_frame.toEye.w));
    vec3 sunlight = direct(shading, kiln_frame.toSun.xyz) * kiln_frame.sunIntensity.rgb;
#if KILN_SUN_SHADOWS
    sunlight *= kiln_sunReaches(position, surface.meshNormal);
#endif
    vec3 color = surface.emission + sunlight + kiln_indirect(shading, position) * surface.occlusion;
#if KILN_LAMPS
    color += kiln_fromLamps(shading, position, surface.meshNormal);
#endif
    return color;
}
