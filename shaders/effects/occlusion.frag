// How much of each pixel's surroundings is hidden, as far as the depth buffer can tell.
#include "frame.glsl"

uniform sampler2D source;
uniform float radius;
uniform int samples;

out vec4 result; // The share that is hidden, and the distance from the eye.

// In the eye's space.
vec3 pointAt(ivec2 pixel)
{
    mat4 projection = kiln_frame.projection;
    float depth = 2.0 * texelFetch(source, clamp(pixel, ivec2(0), textureSize(source, 0) - 1), 0).r - 1.0;
    float away = (projection[3][2] - depth * projection[3][3]) / (projection[2][2] - depth * projection[2][3]);
    vec2 place = 2.0 * (vec2(pixel) + 0.5) / kiln_frame.viewport.xy - 1.0;
    return vec3(place * mix(1.0, away, kiln_frame.toEye.w) / vec2(projection[0][0], projection[1][1]), -away);
}

// To the neighbour that is on the same surface.
vec3 slope(ivec2 pixel, vec3 point, ivec2 way)
{
    vec3 ahead = pointAt(pixel + way) - point;
    vec3 behind = point - pointAt(pixel - way);
    bvec2 isInside = bvec2(all(lessThan(pixel + way, textureSize(source, 0))), all(greaterThanEqual(pixel, way)));
    return isInside.x && (!isInside.y || abs(ahead.z) < abs(behind.z)) ? ahead : behind;
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 point = pointAt(pixel);
    vec3 normal = normalize(cross(slope(pixel, point, ivec2(1, 0)), slope(pixel, point, ivec2(0, 1))));
    float height = kiln_frame.viewport.y;
    float reach = min(0.5 * radius * height * kiln_frame.projection[1][1] / mix(1.0, -point.z, kiln_frame.toEye.w),
                      0.2 * height);

    // The spiral turns through a pattern of four by four pixels, which the blur then takes the mean of.
    float start = (float(((pixel.x & 3) * 4 + (pixel.y & 3)) * 7 & 15) + 0.5) / 16.0;
    float hidden = 0.0;
    for (int index = 0; index < samples; ++index) {
        float angle = 2.39996323 * float(index) + 31.4159265 * start;
        float along = 1.0 + reach * (float(index) + start) / float(samples);
        ivec2 other = ivec2(gl_FragCoord.xy + along * vec2(cos(angle), sin(angle)));
        vec3 way = pointAt(other) - point;
        float squared = dot(way, way) + 1e-9;
        bool isSeen = other == clamp(other, ivec2(0), textureSize(source, 0) - 1);
        hidden += float(isSeen) * max(dot(way, normal) * inversesqrt(squared) - 0.1, 0.0)
                * max(1.0 - 0.5 * squared / (radius * radius), 0.0);
    }
    result = vec4(min(2.0 * hidden / float(samples), 1.0), min(-point.z, 6e4), 0.0, 0.0);
}
