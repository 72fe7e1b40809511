#version 330 core
// A fragment stage gives each pixel its colour, which reaches the screen as it is, with no lighting.

in vec3 v_normal; // In world space. There are also v_position, v_uv and v_color.
out vec4 color;

uniform vec3 top_color = vec3(1.0, 0.8, 0.3);    // @color For what faces up.
uniform vec3 bottom_color = vec3(0.3, 0.1, 0.5); // @color For what faces down.

void main()
{
    color = vec4(mix(bottom_color, top_color, 0.5 + 0.5 * normalize(v_normal).z), 1.0);
}
