// Gathers the light on a Surface. A shading model supplies prepare(), direct() and ambient(), whose results are
// scaled so that a white matte surface facing a light gives 1.
#if KILN_PBR
#include "pbr.glsl"
#else
#include "phong.glsl"
#endif

#if KILN_MANY_LIGHTS
uniform samplerBuffer kiln_lights; // See FrameInputs.cpp.

vec3 fromLight(int index, Shading shading, vec3 position)
{
    vec4 place = texelFetch(kiln_lights, 3 * index);
    bool isSun = place.w == 0.0;
    vec3 toLight = isSun ? place.xyz : place.xyz - position;
    float squaredDistance = max(dot(toLight, toLight), 1e-4);
    float reach = squaredDistance * place.w;
    if (reach >= 1.0)
        return vec3(0.0);

    vec4 intensity = texelFetch(kiln_lights, 3 * index + 1);
    vec3 axis = texelFetch(kiln_lights, 3 * index + 2).xyz;
    toLight *= inversesqrt(squaredDistance);
    float fade = 1.0 - reach * reach;
    float cone = clamp(dot(axis, toLight) + intensity.w, 0.0, 1.0);
    return direct(shading, toLight) * intensity.rgb * (fade * fade * cone * cone / squaredDistance);
}
#endif

// `position` is relative to the eye.
vec3 shade(Surface surface, vec3 position)
{
    Shading shading = prepare(surface, normalize(kiln_frame.toEye.xyz - position * kiln_frame.toEye.w));
    vec3 color = surface.emission + ambient(shading) * kiln_frame.ambient.rgb * surface.occlusion
               + direct(shading, kiln_frame.toSun.xyz) * kiln_frame.sunIntensity.rgb;
#if KILN_MANY_LIGHTS
    for (int index = 0; index < kiln_frame.lightCount; ++index)
        color += fromLight(index, shading, position);
#endif
    return color;
}
