// Finds fine detail: the sum of each pixel's differences from its eight neighbours.
void main()
{
    vec4 centre = neighbour(0, 0);
    gl_FragColor = vec4(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            gl_FragColor += centre - neighbour(x, y);
    }
}
