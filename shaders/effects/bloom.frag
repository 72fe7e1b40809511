// The steps of bloom. The glow is halved in size again and again, and then each level is added to the next larger.
uniform sampler2D source;
uniform sampler2D scene;
uniform vec2 texel; // Of the picture that is written.
uniform float strength;

in vec2 coverUv;
out vec4 color;

vec3 read(vec2 uv)
{
    vec3 value = textureLod(source, uv, 0.0).rgb;
#if KILN_FIRST_STEP
    // Written so that what is not a number gives no glow, rather than spreading over the whole picture.
    float peak = max(value.r, max(value.g, value.b));
    return peak > 1.0 && peak < 1e4 ? max(value, 0.0) * (1.0 - 1.0 / peak) : vec3(0.0);
#else
    return value;
#endif
}

void main()
{
    vec2 uv = coverUv;
#if KILN_LAST_STEP
    vec3 shown = clamp(texelFetch(scene, ivec2(uv / texel), 0).rgb, 0.0, 1.0);
    // Squares stand in for linear light: they are near enough, and leave what has no glow exactly as it was.
    color = vec4(sqrt(shown * shown + read(uv) * strength), 1.0);
#else
    vec3 reach = vec3(texel, -texel.y) * strength;
    color = vec4(0.25 * (read(uv + reach.xy) + read(uv - reach.xy) + read(uv + reach.xz) + read(uv - reach.xz)), 1.0);
#endif
}
