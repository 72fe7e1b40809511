// Carries the built-in fragment stage's inputs across a custom geometry stage.
#include "frame.glsl"

in KilnSurface {
#include "varyings.glsl"
} kiln_in[];

out KilnSurface {
#include "varyings.glsl"
} kiln_out;

void kiln_forwardSurface(int corner)
{
    kiln_out.color = kiln_in[corner].color;
#if KILN_SHADED
    kiln_out.position = kiln_fromClip(gl_Position);
#endif
#if KILN_NORMALS
    kiln_out.normal = kiln_in[corner].normal;
#endif
#if KILN_TANGENTS
    kiln_out.tangent = kiln_in[corner].tangent;
#endif
#if KILN_MAPPED
    kiln_out.uv0 = kiln_in[corner].uv0;
#endif
#if KILN_SECOND_UV
    kiln_out.uv1 = kiln_in[corner].uv1;
#endif
#if KILN_LIT || KILN_MASK
    kiln_out.factors = kiln_in[corner].factors;
#endif
#if KILN_EMISSION
    kiln_out.emission = kiln_in[corner].emission;
#endif
#if KILN_NORMAL_MAP || KILN_OCCLUSION_MAP
    kiln_out.strengths = kiln_in[corner].strengths;
#endif
}
