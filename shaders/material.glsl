// The built-in material: fills in a Surface from its numbers and textures. It knows nothing of lights.

#if KILN_MAPPED
uniform sampler2D kiln_baseColorMap;
uniform sampler2D kiln_metallicRoughnessMap;
uniform sampler2D kiln_normalMap;
uniform sampler2D kiln_occlusionMap;
uniform sampler2D kiln_emissionMap;
// For each of those, a transform of (u, v, 1). The last element is the UV set.
uniform mat3 kiln_uvMappings[5];

vec2 uvSetFor(int slot)
{
#if KILN_SECOND_UV
    return kiln_uvMappings[slot][2][2] > 0.5 ? kiln_in.uv1 : kiln_in.uv0;
#else
    return kiln_in.uv0;
#endif
}

vec4 sampleMap(sampler2D map, int slot)
{
    return texture(map, (kiln_uvMappings[slot] * vec3(uvSetFor(slot), 1.0)).xy);
}
#endif

vec3 unit(vec3 vector)
{
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

#if KILN_SHADED
vec3 meshNormal()
{
#if KILN_NORMALS
    return unit(kiln_in.normal);
#else
    vec3 towardsViewer = unit(cross(unit(dFdx(kiln_in.position)), unit(dFdy(kiln_in.position))));
#if KILN_DOUBLE_SIDED
    return gl_FrontFacing ? towardsViewer : -towardsViewer;
#else
    return towardsViewer;
#endif
#endif
}
#endif

#if KILN_NORMAL_MAP
// As in glTF: the bitangent is cross(normal, xyz) * w, and points up the image.
vec4 meshTangent(vec3 normal)
{
#if KILN_TANGENTS
    vec3 alongU = kiln_in.tangent.xyz;
    float handedness = kiln_in.tangent.w;
#else
    vec3 positionX = dFdx(kiln_in.position);
    vec3 positionY = dFdy(kiln_in.position);
    vec2 uvX = dFdx(uvSetFor(2));
    vec2 uvY = dFdy(uvSetFor(2));
    float orientation = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 alongU = unit(positionX * uvY.y - positionY * uvX.y) * orientation;
    vec3 alongV = unit(positionY * uvX.x - positionX * uvY.x) * orientation;
    float handedness = -dot(cross(normal, alongU), alongV); // V runs down the image.
#endif
    return vec4(unit(alongU - normal * dot(normal, alongU)), handedness < 0.0 ? -1.0 : 1.0);
}

vec3 mappedNormal(vec3 normal)
{
    vec3 mapped = sampleMap(kiln_normalMap, 2).xyz * 2.0 - 1.0;
    mapped.xy *= kiln_in.strengths.x;
    vec4 tangent = meshTangent(normal);
    return unit(mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal) * mapped);
}
#endif

// What a variant lacks stays constant, and the compiler then drops the lighting terms that depend on it.
Surface materialSurface()
{
    vec4 color = kiln_in.color;
#if KILN_BASE_COLOR_MAP
    color *= sampleMap(kiln_baseColorMap, 0);
#endif
    Surface surface = Surface(max(color.rgb, 0.0), color.a, vec3(0.0, 0.0, 1.0), 0.0, 1.0, 0.0, 1.0, 1.0, vec3(0.0));

#if KILN_SHADED
    surface.normal = meshNormal();
#endif
#if KILN_NORMAL_MAP
    surface.normal = mappedNormal(surface.normal);
#endif
#if KILN_LIT
    surface.specular = kiln_in.factors.x;
#endif
#if KILN_PHONG
    surface.shininess = kiln_in.factors.y;
#elif KILN_GLOSSY
    surface.roughness = kiln_in.factors.y;
#endif
#if KILN_METAL
    surface.metallic = kiln_in.factors.z;
#endif
#if KILN_METALLIC_ROUGHNESS_MAP
    vec4 factors = sampleMap(kiln_metallicRoughnessMap, 1);
    surface.roughness *= factors.g;
    surface.metallic *= factors.b;
#endif
#if KILN_OCCLUSION_MAP
    surface.occlusion = mix(1.0, sampleMap(kiln_occlusionMap, 3).r, kiln_in.strengths.y);
#endif
#if KILN_EMISSION
    surface.emission = kiln_in.emission;
#endif
#if KILN_EMISSION_MAP
    surface.emission *= sampleMap(kiln_emissionMap, 4).rgb;
#endif
    return surface;
}
