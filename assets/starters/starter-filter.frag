// A screen filter: it gives each pixel of the picture a new colour. docs/filters.md lists what it can read.
uniform vec3 tint = vec3(0.4, 1.0, 0.5); // @color
uniform float waves = 0.003;             // @range(0, 0.02) How far the picture sways, as a share of its width.

void main()
{
    vec2 uv = screenUv + vec2(waves * sin(40.0 * screenUv.y + 3.0 * time), 0.0);
    gl_FragColor.rgb = texture(screenTexture, uv).rgb * toSrgb(tint);
}
