// Gives each square block of pixels the colour at its centre.
uniform int size = 8; // @range(1, 64) The side of a block, in pixels.

void main()
{
    int side = max(size, 1);
    ivec2 centre = ivec2(gl_FragCoord.xy) / side * side + side / 2;
    gl_FragColor = texture(screenTexture, (vec2(centre) + 0.5) / screenSize);
}
