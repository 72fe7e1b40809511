// Softens the picture: a mean of 3 x 3 pixels, in which the four nearest neighbours count twice.
void main()
{
    vec4 sides = neighbour(-1, 0) + neighbour(1, 0) + neighbour(0, -1) + neighbour(0, 1);
    vec4 corners = neighbour(-1, -1) + neighbour(1, -1) + neighbour(-1, 1) + neighbour(1, 1);
    gl_FragColor = (neighbour(0, 0) + 2.0 * sides + corners) / 13.0;
}
