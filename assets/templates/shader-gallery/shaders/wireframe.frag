#version 330 core
// Draws the edges of triangles, equally wide at any distance.

uniform float width = 1.2;                // @range(0.5, 6) In pixels.
uniform vec3 wire = vec3(0.35, 1.0, 0.8); // @color
uniform vec3 fill = vec3(0.05, 0.2, 0.25); // @color

in vec3 share;
in vec3 v_normal;
out vec4 color;

void main()
{
    vec3 pixels = share / fwidth(share);
    float edge = clamp(0.5 * width + 0.5 - min(pixels.x, min(pixels.y, pixels.z)), 0.0, 1.0);
    float light = 0.7 + 0.3 * normalize(v_normal).z;
    color = vec4(mix(fill, wire, edge) * light, 1.0);
}
