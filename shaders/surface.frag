// Has the built-in surface shader fill in a Surface, then the user's if there is one, and lights the result.

#include "frame.glsl"

in KilnSurface {
#include "varyings.glsl"
} kiln_in;

out vec4 fragmentColor;

#include "surface/point.glsl"
#include "surface/material.glsl"
#include "surface/normals.glsl"
#include "light/output.glsl"
#if KILN_LIT
#include "lighting.glsl"
#endif

#define surface kiln_standardSurface
#include "standard.surface"
#undef surface

#if KILN_SURFACE
#include "surface/own-fragment.glsl"
#endif

void main()
{
    kiln_readMaterial();
    Surface s;
    s.meshNormal = kiln_meshNormal();
    s.normal = s.meshNormal;
    kiln_standardSurface(s);
#if KILN_SURFACE
    kiln_ownSurface(s);
#endif
    s.albedo = max(s.albedo, 0.0);

#if KILN_ERROR_COLOR
    fragmentColor.rgb = vec3(1.0, 0.0, 1.0);
#elif KILN_DEPTH_PASS
    fragmentColor.rgb = vec3(0.0);
#elif KILN_NORMAL_PASS
    fragmentColor.rgb = s.normal * 0.5 + 0.5;
#elif KILN_FACETS
    fragmentColor.rgb = kiln_in.color.rgb;
#elif KILN_ALBEDO_PASS
    fragmentColor.rgb = encodeSrgb(min(s.albedo, 1.0));
#else
#if KILN_FOG
    float clearness = kiln_clearness(kiln_in.position);
#else
    float clearness = 1.0;
#endif
#if KILN_LIT
    fragmentColor.rgb = kiln_showLight(shade(s, kiln_in.position), clearness);
#else
    fragmentColor.rgb = kiln_showColor(s.albedo + s.emission, clearness);
#endif
#endif

    fragmentColor.a = 1.0;
#if KILN_MASK
    if (s.alpha < kiln_in.factors.w)
        discard;
#elif KILN_BLEND
    // What cannot be seen is neither picked nor outlined.
    if (s.alpha < 0.5 / 255.0)
        discard;
    fragmentColor.a = s.alpha;
#endif
}
