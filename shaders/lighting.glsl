// Gathers the light on a Surface. A shading model supplies prepare() and direct(), whose results are scaled so that a
// white matte surface facing a light gives 1.
#if KILN_PBR
#include "pbr.glsl"
#else
#include "phong.glsl"
#endif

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
