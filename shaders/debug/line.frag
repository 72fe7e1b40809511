in vec3 lineColor;

uniform float opacity;

out vec4 fragmentColor;

void main()
{
    fragmentColor = vec4(lineColor, opacity);
}
