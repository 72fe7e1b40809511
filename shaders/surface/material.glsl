// What a surface shader can read of its material. What a variant lacks is constant, and the compiler then drops the
// terms that depend on it.

struct Material {
    vec4 color; // The base colour times the vertex colour.
    float metallic;
    float roughness;
    float specular;
    float shininess;
    vec3 emission;
    bool hasNormalTexture;
    float normalStrength;
    float occlusionStrength;
};

Material material;

void kiln_readMaterial()
{
    material = Material(kiln_in.color, 0.0, 1.0, 0.0, 1.0, vec3(0.0), KILN_NORMAL_MAP == 1, 0.0, 0.0);
#if KILN_SURFACE
    material.color *= kiln_in.vertexColor;
#endif
#if KILN_PHONG || KILN_SPECULAR
    material.specular = kiln_in.factors.x;
#endif
#if KILN_PHONG
    material.shininess = kiln_in.factors.y;
#elif KILN_GLOSSY
    material.roughness = kiln_in.factors.y;
#endif
#if KILN_METAL
    material.metallic = kiln_in.factors.z;
#endif
#if KILN_EMISSION
    material.emission = kiln_in.emission;
#endif
#if KILN_NORMAL_MAP
    material.normalStrength = kiln_in.strengths.x;
#endif
#if KILN_OCCLUSION_MAP
    material.occlusionStrength = kiln_in.strengths.y;
#endif
}

#if KILN_MAPPED
// For each texture, a transform of (u, v, 1). The last element is the UV set.
uniform mat3 kiln_uvMappings[5];

vec4 kiln_sample(sampler2D map, int slot, vec2 uv)
{
    return texture(map, (kiln_uvMappings[slot] * vec3(uv, 1.0)).xy);
}
#endif

vec2 kiln_uvFor(int slot)
{
#if KILN_MAPPED && KILN_SECOND_UV
    return kiln_uvMappings[slot][2][2] > 0.5 ? kiln_in.uv1 : kiln_in.uv0;
#elif KILN_MAPPED || KILN_SURFACE
    return kiln_in.uv0;
#else
    return vec2(0.0);
#endif
}

#if KILN_BASE_COLOR_MAP
uniform sampler2D kiln_baseColorMap;
vec4 baseColorTexture(vec2 uv) { return kiln_sample(kiln_baseColorMap, 0, uv); }
#else
vec4 baseColorTexture(vec2 uv) { return vec4(1.0); }
#endif

#if KILN_METALLIC_ROUGHNESS_MAP
uniform sampler2D kiln_metallicRoughnessMap;
vec4 metallicRoughnessTexture(vec2 uv) { return kiln_sample(kiln_metallicRoughnessMap, 1, uv); }
#else
vec4 metallicRoughnessTexture(vec2 uv) { return vec4(1.0); }
#endif

#if KILN_NORMAL_MAP
uniform sampler2D kiln_normalMap;
vec4 normalTexture(vec2 uv) { return kiln_sample(kiln_normalMap, 2, uv); }
#else
vec4 normalTexture(vec2 uv) { return vec4(0.5, 0.5, 1.0, 1.0); }
#endif

#if KILN_OCCLUSION_MAP
uniform sampler2D kiln_occlusionMap;
vec4 occlusionTexture(vec2 uv) { return kiln_sample(kiln_occlusionMap, 3, uv); }
#else
vec4 occlusionTexture(vec2 uv) { return vec4(1.0); }
#endif

#if KILN_EMISSION_MAP
uniform sampler2D kiln_emissionMap;
vec4 emissionTexture(vec2 uv) { return kiln_sample(kiln_emissionMap, 4, uv); }
#else
vec4 emissionTexture(vec2 uv) { return vec4(1.0); }
#endif

vec4 baseColorTexture() { return baseColorTexture(kiln_uvFor(0)); }
vec4 metallicRoughnessTexture() { return metallicRoughnessTexture(kiln_uvFor(1)); }
vec4 normalTexture() { return normalTexture(kiln_uvFor(2)); }
vec4 occlusionTexture() { return occlusionTexture(kiln_uvFor(3)); }
vec4 emissionTexture() { return emissionTexture(kiln_uvFor(4)); }
