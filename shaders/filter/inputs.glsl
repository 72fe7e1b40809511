// What Kiln gives a screen filter. core/glsl/FilterInputs.cpp has the names that the filter knows these by.
uniform sampler2D kiln_picture;
uniform sampler2D kiln_depth;
uniform sampler2D kiln_luminance;
uniform sampler2D kiln_previous;
uniform vec2 kiln_size;
uniform float kiln_width;
uniform float kiln_height;
uniform vec2 kiln_offsets[9];
uniform float kiln_time;
uniform float kiln_deltaTime;
uniform float kiln_strength;
uniform vec3 kiln_clip; // The near and far distances, then 1 if the view has perspective.

in vec2 kiln_uv;
in vec2 kiln_imageUv;
layout(location = 0) out vec4 kiln_result;

vec4 kiln_neighbour(int right, int up)
{
    return texelFetch(kiln_picture, clamp(ivec2(gl_FragCoord.xy) + ivec2(right, up), ivec2(0), ivec2(kiln_size) - 1), 0);
}

float kiln_metresAt(vec2 uv)
{
    float depth = textureLod(kiln_depth, uv, 0.0).r;
    return kiln_clip.z > 0.0 ? 1.0 / mix(1.0 / kiln_clip.x, 1.0 / kiln_clip.y, depth)
                             : mix(kiln_clip.x, kiln_clip.y, depth);
}

vec3 kiln_toSrgb(vec3 color)
{
    color = max(color, 0.0);
    return mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThan(color, vec3(0.0031308)));
}

vec3 kiln_toLinear(vec3 color)
{
    color = max(color, 0.0);
    return mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, lessThan(color, vec3(0.04045)));
}

// A filter cannot change alpha: where the window is composited, the desktop would show through.
void kiln_finish(vec3 filtered)
{
    vec4 unfiltered = texelFetch(kiln_picture, ivec2(gl_FragCoord.xy), 0);
    kiln_result = vec4(mix(unfiltered.rgb, clamp(filtered, 0.0, 1.0), kiln_strength), unfiltered.a);
}
