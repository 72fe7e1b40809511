// The members of the KilnSurface block, which the built-in fragment stage reads.
// Each one costs time for every triangle, so a variant has only those that it uses.
#ifndef KILN_SURFACE
#define KILN_SURFACE 0 // 1 with a user's surface shader.
#endif
#define KILN_LIT (KILN_PBR == 1 || KILN_PHONG == 1)
#define KILN_SHADED (KILN_LIT || KILN_NORMAL_PASS == 1 || KILN_SURFACE == 1 || KILN_FOG == 1)
#define KILN_FACTORS (KILN_PHONG + KILN_SPECULAR + KILN_GLOSSY + KILN_METAL + KILN_MASK > 0)
#define KILN_MAPPED (KILN_BASE_COLOR_MAP + KILN_METALLIC_ROUGHNESS_MAP + KILN_NORMAL_MAP + KILN_OCCLUSION_MAP + KILN_EMISSION_MAP > 0)

#if KILN_COLORS && KILN_SURFACE == 0
    vec4 color;
#else
    flat vec4 color;
#endif
#if KILN_SHADED
    vec3 position; // World axes, but from the eye, so that it is precise where it is seen closely.
#endif
#if KILN_NORMALS
    vec3 normal;
#endif
#if KILN_TANGENTS
    vec4 tangent;
#endif
#if KILN_MAPPED || KILN_SURFACE
    vec2 uv0;
#endif
#if KILN_SECOND_UV
    vec2 uv1;
#endif
#if KILN_LIGHTMAP
    centroid vec2 lightmapUv; // In texels. Beyond its triangle it could reach another chart.
#endif
#if KILN_FACTORS
    flat vec4 factors; // Specular, roughness or shininess, metallic, alpha cutoff.
#endif
#if KILN_EMISSION
    flat vec3 emission;
#endif
#if KILN_NORMAL_MAP || KILN_OCCLUSION_MAP
    flat vec2 strengths; // Of the normal map and the occlusion map.
#endif
#if KILN_SURFACE
    vec4 vertexColor;
    vec3 localPosition;
    flat ivec2 instance; // Where the item's transform and material begin.
#endif
