// What is written to the picture: sRGB from 0 to 1. With bloom, the light beyond its threshold is added on top, where a
// buffer of floats keeps it. `clearness` is what fog lets through.
#include "display.glsl"
#include "light/block.glsl"
#include "light/fog.glsl"

vec3 kiln_finishColor(vec3 encoded, vec3 bright, vec3 linear, float clearness)
{
#if KILN_GLOW
    const float brightest = 24.0; // More would make a lone highlight flash.
    float peak = max(max(bright.r, bright.g), max(bright.b, kiln_lighting.glowThreshold));
    encoded += bright * (min(peak - kiln_lighting.glowThreshold, brightest) * clearness / peak);
#endif
#if KILN_REFLECTIONS
    if (kiln_lighting.writesLinear)
        return min(mix(kiln_frame.fog.rgb, linear, clearness), 6e4);
#endif
    return encoded;
}

vec3 kiln_showLight(vec3 light, float clearness)
{
    vec3 exposed = light * kiln_lighting.exposure;
#if KILN_FILMIC
    vec3 fitted = kiln_filmic(exposed);
#elif KILN_CLIPPED
    vec3 fitted = min(exposed, 1.0);
#else
    vec3 fitted = toneMap(exposed);
#endif
#if KILN_FOG
    fitted = mix(kiln_frame.fog.rgb, fitted, clearness);
#endif
    return kiln_finishColor(encodeSrgbQuickly(fitted), exposed, light, clearness);
}

// For a colour that is shown as chosen.
vec3 kiln_showColor(vec3 color, float clearness)
{
    vec3 fitted = min(color, 1.0);
#if KILN_FOG
    fitted = mix(kiln_frame.fog.rgb, fitted, clearness);
#endif
    return kiln_finishColor(encodeSrgb(fitted), color, color, clearness);
}
