// Hands a vertex and its material's numbers to the built-in fragment stage.
out KilnSurface {
#include "varyings.glsl"
} kiln_out;

// `vertex` is in world space.
void kiln_passSurface(KilnVertex vertex)
{
    kiln_out.color = kiln_materialTexel(0);
#if KILN_COLORS
    kiln_out.color *= kiln_color;
#endif
#if KILN_SHADED
    kiln_out.position = vertex.position - kiln_frame.eye.xyz;
#endif
#if KILN_NORMALS
    kiln_out.normal = vertex.normal;
#endif
#if KILN_TANGENTS
    kiln_out.tangent = vertex.tangent;
#endif
#if KILN_MAPPED
    kiln_out.uv0 = kiln_uv0;
#endif
#if KILN_SECOND_UV
    kiln_out.uv1 = kiln_uv1;
#endif
#if KILN_LIGHTMAP
    kiln_out.lightmapUv = kiln_lightmapUv + texelFetch(kiln_poses, kiln_instance.z).xy;
#endif
#if KILN_FACTORS
    kiln_out.factors = kiln_materialTexel(1);
#endif
#if KILN_EMISSION
    kiln_out.emission = kiln_materialTexel(2).rgb;
#endif
#if KILN_NORMAL_MAP || KILN_OCCLUSION_MAP
    kiln_out.strengths = kiln_materialTexel(3).xy;
#endif
}
