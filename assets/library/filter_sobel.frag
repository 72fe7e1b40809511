// Finds edges: the steepness of each channel, with the middle row and column counted twice.
void main()
{
    vec4 across = vec4(0.0);
    vec4 up = vec4(0.0);
    for (int i = -1; i <= 1; ++i) {
        float weight = i == 0 ? 2.0 : 1.0;
        across += weight * (neighbour(1, i) - neighbour(-1, i));
        up += weight * (neighbour(i, 1) - neighbour(i, -1));
    }
    gl_FragColor = sqrt(across * across + up * up);
}
