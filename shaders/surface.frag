// Has the built-in surface shader fill in a Surface, then the user's if there is one, and lights the result.

#include "frame.glsl"

in KilnSurface {
#include "varyings.glsl"
} kiln_in;

out vec4 fragmentColor;

// What a surface shader says about one point, and all that lighting knows of it. Colours are linear.
struct Surface {
    vec3 albedo;
    float alpha;
    vec3 normal; // In world space, on the side that is seen.
    float metallic;
    float roughness;
    float specular;
    float shininess;
    float occlusion;
    vec3 emission;

    // These are only there to be read.
    vec3 meshNormal;
#if KILN_SURFACE
    vec3 position;
    vec3 localPosition;
    vec3 toEye;
    vec2 uv;
    vec2 uv2;
    vec4 color;
    bool frontFacing;
    KILN_OWN_MEMBERS
#endif
};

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
