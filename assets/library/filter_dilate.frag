// Grows what is bright: the greatest of 3 x 3 pixels, channel by channel.
void main()
{
    gl_FragColor = vec4(0.0);
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            gl_FragColor = max(gl_FragColor, neighbour(x, y));
    }
}
