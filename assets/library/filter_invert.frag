// Makes a negative.
void main()
{
    gl_FragColor = 1.0 - neighbour(0, 0);
}
