// Reads images with (0, 0) at their bottom left, for a stage with `#pragma kiln_blender`.
vec2 kiln_up(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }
vec3 kiln_up(vec3 uv) { return vec3(uv.x, uv.z - uv.y, uv.z); }
vec4 kiln_up(vec4 uv) { return vec4(uv.x, uv.w - uv.y, uv.zw); }

vec4 kiln_textureUp(sampler2D image, vec2 uv) { return texture(image, kiln_up(uv)); }
vec4 kiln_textureUp(sampler1D image, float at) { return texture(image, at); }
vec4 kiln_textureUp(sampler3D image, vec3 at) { return texture(image, at); }
vec4 kiln_textureUp(samplerCube image, vec3 way) { return texture(image, way); }
vec4 kiln_textureProjUp(sampler2D image, vec3 uv) { return textureProj(image, kiln_up(uv)); }
vec4 kiln_textureProjUp(sampler2D image, vec4 uv) { return textureProj(image, kiln_up(uv)); }
vec4 kiln_textureLodUp(sampler2D image, vec2 uv, float level) { return textureLod(image, kiln_up(uv), level); }
vec4 kiln_textureLodUp(samplerCube image, vec3 way, float level) { return textureLod(image, way, level); }

vec4 kiln_textureProjLodUp(sampler2D image, vec4 uv, float level)
{
    return textureProjLod(image, kiln_up(uv), level);
}

vec4 kiln_textureGradUp(sampler2D image, vec2 uv, vec2 across, vec2 up)
{
    return textureGrad(image, kiln_up(uv), across * vec2(1.0, -1.0), up * vec2(1.0, -1.0));
}

vec4 kiln_texelFetchUp(sampler2D image, ivec2 at, int level)
{
    return texelFetch(image, ivec2(at.x, textureSize(image, level).y - 1 - at.y), level);
}

#if KILN_TAKES_BIAS
vec4 kiln_textureUp(sampler2D image, vec2 uv, float bias) { return texture(image, kiln_up(uv), bias); }
vec4 kiln_textureUp(samplerCube image, vec3 way, float bias) { return texture(image, way, bias); }
vec4 kiln_textureProjUp(sampler2D image, vec4 uv, float bias) { return textureProj(image, kiln_up(uv), bias); }
#endif
