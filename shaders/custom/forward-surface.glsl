// Carries the built-in fragment stage's inputs across a custom tessellation or geometry stage.
// KILN_SMOOTH(member) is its value at the vertex that is being put out.
in KilnSurface {
#include "varyings.glsl"
} kiln_in[];

out KilnSurface {
#include "varyings.glsl"
#if KILN_CONTROL_STAGE
} kiln_out[];
#define KILN_OUT kiln_out[gl_InvocationID]
#else
} kiln_out;
#define KILN_OUT kiln_out
#endif

void kiln_forwardSurface(int kiln_from)
{
    KILN_OUT.color = KILN_SMOOTH(color);
#if KILN_SHADED && KILN_CONTROL_STAGE
    KILN_OUT.position = KILN_SMOOTH(position);
#elif KILN_SHADED
    KILN_OUT.position = kiln_fromClip(gl_Position);
#endif
#if KILN_NORMALS && KILN_OWN_NORMAL
    KILN_OUT.normal = kiln_Normal;
#elif KILN_NORMALS
    KILN_OUT.normal = KILN_SMOOTH(normal);
#endif
#if KILN_TANGENTS
    KILN_OUT.tangent = KILN_SMOOTH(tangent);
#endif
#if KILN_MAPPED
    KILN_OUT.uv0 = KILN_SMOOTH(uv0);
#endif
#if KILN_SECOND_UV
    KILN_OUT.uv1 = KILN_SMOOTH(uv1);
#endif
#if KILN_LIGHTMAP
    KILN_OUT.lightmapUv = KILN_SMOOTH(lightmapUv);
#endif
#if KILN_FACTORS
    KILN_OUT.factors = kiln_in[kiln_from].factors;
#endif
#if KILN_EMISSION
    KILN_OUT.emission = kiln_in[kiln_from].emission;
#endif
#if KILN_NORMAL_MAP || KILN_OCCLUSION_MAP
    KILN_OUT.strengths = kiln_in[kiln_from].strengths;
#endif
}
