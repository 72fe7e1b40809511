// The mean over four by four pixels of those that are about as far away.
uniform sampler2D source;

out vec4 result;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float away = texelFetch(source, pixel, 0).g;
    vec2 sum = vec2(0.0);
    for (int index = 0; index < 16; ++index) {
        ivec2 other = clamp(pixel + ivec2(index & 3, index >> 2) - 2, ivec2(0), textureSize(source, 0) - 1);
        vec2 value = texelFetch(source, other, 0).rg;
        sum += vec2(value.r, 1.0) * max(1.0 - 10.0 * abs(value.g - away) / max(abs(away), 1e-4), 0.0);
    }
    result = vec4(sum.x / sum.y);
}
