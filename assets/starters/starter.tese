#version 400 core
// An evaluation stage places each vertex of a divided triangle. It needs OpenGL 4.0.
// This one ripples the mesh.

layout(triangles, equal_spacing, ccw) in;

in vec3 v_position[]; // Of the three corners, in world space.

uniform float time;
uniform float ripple = 0.05; // @range(0, 0.3) How far the vertices move, in metres.

void main()
{
    // gl_TessCoord says how much of each corner is in this vertex.
    vec3 place = gl_TessCoord.x * v_position[0] + gl_TessCoord.y * v_position[1] + gl_TessCoord.z * v_position[2];
    place.x += ripple * sin(10.0 * place.z + 3.0 * time);
    gl_Position = kiln_ViewProjectionMatrix * vec4(place, 1.0);
}
