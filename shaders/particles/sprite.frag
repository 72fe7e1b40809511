// The output is premultiplied, so one blend function serves particles that add light and those that hide.
#include "particles/look.glsl"

flat in vec4 tint;
#if KILN_POINTS
flat in vec3 disc;
#else
flat in vec2 detail;
in vec2 corner;
#endif

out vec4 fragmentColor;

#if KILN_TEXTURE
#include "display.glsl"

uniform sampler2D image;

vec4 sprite(vec2 place)
{
    float frame = floor(detail.x * look.sheet.x * look.sheet.y);
    float row = floor((frame + 0.5) / look.sheet.x);
    // Half a texel in from the frame's edge, its neighbour does not bleed in.
    vec2 inset = 0.5 * look.sheet / vec2(textureSize(image, 0));
    vec2 within = min(max(vec2(0.5, -0.5) * place + 0.5, inset), 1.0 - inset);
    vec4 texel = texture(image, (vec2(frame - row * look.sheet.x, row) + within) / look.sheet);
    return vec4(encodeSrgbQuickly(texel.rgb), texel.a);
}
#elif KILN_PUFF
float cloud(vec2 place)
{
    vec2 cell = floor(place);
    vec2 within = smoothstep(0.0, 1.0, place - cell);
    vec4 corners = fract(dot(cell, vec2(0.1173, 0.4391)) + vec4(0.0, 0.1173, 0.4391, 0.5564));
    corners = fract(corners * (corners + 0.37) * 71.3);
    vec2 rows = mix(corners.xz, corners.yw, within.x);
    return mix(rows.x, rows.y, within.y);
}

vec4 sprite(vec2 place)
{
    vec2 drifted = 1.7 * place + vec2(61.0 * detail.y, -1.3 * detail.x);
    float lumps = 0.62 * cloud(drifted) + 0.38 * cloud(mat2(1.9, 1.3, -1.3, 1.9) * drifted + detail.x);
    // It frays as it ages.
    float body = max(1.0 - dot(place, place), 0.0);
    float density = body * (0.35 + 1.3 * lumps) - 0.12 - 0.25 * detail.x;
    return vec4(vec3(0.75 + 0.45 * lumps), smoothstep(0.0, 0.9, density));
}
#else
vec4 sprite(vec2 place)
{
    float body = clamp((1.0 - dot(place, place)) * look.sharpness, 0.0, 1.0);
    return vec4(1.0, 1.0, 1.0, body * body * body);
}
#endif

#if KILN_SOFT
uniform sampler2D sceneDepth;

// From a depth buffer's value to metres in front of the eye.
float distanceAt(float depth)
{
    mat4 projection = kiln_frame.projection;
    float clipDepth = 2.0 * depth - 1.0;
    return (projection[3][2] - clipDepth * projection[3][3]) / (projection[2][2] - clipDepth * projection[2][3]);
}
#endif

void main()
{
#if KILN_POINTS
    vec4 color = tint * sprite((gl_FragCoord.xy - disc.xy) * disc.z);
#else
    vec4 color = tint * sprite(corner);
#endif
#if KILN_SOFT
    float gap = distanceAt(texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r) - distanceAt(gl_FragCoord.z);
    color.a *= clamp(gap / look.softness, 0.0, 1.0);
#endif
    fragmentColor = vec4(color.rgb, look.cover) * color.a;
}
