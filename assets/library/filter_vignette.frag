// Fades the picture to a colour towards its corners.
uniform float amount = 0.8;     // @range(0, 1) How much of the colour the corners get.
uniform vec3 color = vec3(0.0); // @color What the corners fade to.

void main()
{
    float outwards = length(screenUv - 0.5) / length(vec2(0.5)); // 1 in the corners.
    float cover = amount * smoothstep(0.35, 1.0, outwards);
    gl_FragColor = vec4(mix(neighbour(0, 0).rgb, toSrgb(color), cover), 1.0);
}
