// Grows what is dark: the least of 3 x 3 pixels, channel by channel.
void main()
{
    gl_FragColor = vec4(1.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            gl_FragColor = min(gl_FragColor, neighbour(x, y));
    }
}
