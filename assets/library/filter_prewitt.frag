// Finds edges: the steepness of each channel, over three rows and three columns.
void main()
{
    vec4 across = vec4(0.0);
    vec4 up = vec4(0.0);
    for (int i = -1; i <= 1; ++i) {
        across += neighbour(1, i) - neighbour(-1, i);
        up += neighbour(i, 1) - neighbour(i, -1);
    }
    gl_FragColor = sqrt(across * across + up * up);
}
