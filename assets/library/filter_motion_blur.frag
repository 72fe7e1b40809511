// Leaves trails, by mixing each frame with those before it.
uniform float amount = 0.8; // @range(0, 1) How much of the old picture is left after 1/60 s.

void main()
{
    float kept = amount > 0.0 ? pow(amount, deltaTime * 60.0) : 0.0;
    gl_FragColor = mix(texture(screenTexture, screenUv), texture(previousTexture, screenUv), kept);
}
