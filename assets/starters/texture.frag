// A texture's fragment stage gives the bytes of each pixel. v_uv runs from (0, 0) at the top left to (1, 1).
#version 330 core

uniform float rings = 6.0; // @range(1, 30) How many there are from the middle to an edge.
uniform float time;        // It stays 0 unless the texture is redrawn every frame.

in vec2 v_uv;
out vec4 color;

void main()
{
    float wave = 0.5 + 0.5 * cos(6.2832 * (2.0 * rings * distance(v_uv, vec2(0.5)) - time));
    color = vec4(vec3(wave), 1.0);
}
