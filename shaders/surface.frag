#include "frame.glsl"

in KilnSurface {
#include "varyings.glsl"
} kiln_in;

out vec4 fragmentColor;

// What a material says about one point, and all that lighting knows of it. Colours are linear.
struct Surface {
    vec3 albedo;
    float alpha;
    vec3 normal; // In world space and of length 1, on the front side.
    float metallic;
    float roughness;
    float specular;
    float shininess;
    float occlusion;
    vec3 emission;
};

#include "material.glsl"
#include "display.glsl"
#if KILN_LIT
#include "lighting.glsl"
#endif

void main()
{
    Surface surface = materialSurface();
#if KILN_DOUBLE_SIDED
    surface.normal *= gl_FrontFacing ? 1.0 : -1.0;
#endif

#if KILN_ERROR_COLOR
    fragmentColor.rgb = vec3(1.0, 0.0, 1.0);
#elif KILN_NORMAL_PASS
    fragmentColor.rgb = surface.normal * 0.5 + 0.5;
#elif KILN_LIT
    fragmentColor.rgb = encodeSrgbQuickly(toneMap(shade(surface, kiln_in.position)));
#else
    fragmentColor.rgb = encodeSrgb(min(surface.albedo, 1.0));
#endif

    fragmentColor.a = 1.0;
#if KILN_MASK
    if (surface.alpha < kiln_in.factors.w)
        discard;
#elif KILN_BLEND
    // What cannot be seen is neither picked nor outlined.
    if (surface.alpha < 0.5 / 255.0)
        discard;
    fragmentColor.a = surface.alpha;
#endif
}
