#version 400 core
// An evaluation stage places each vertex of a divided triangle. It needs OpenGL 4.0.
// This one ripples the picture of the mesh.

layout(triangles, equal_spacing, ccw) in;

uniform float time;
uniform float ripple = 0.05; // @range(0, 0.3) How far the vertices move sideways.

void main()
{
    // gl_TessCoord says how much of each corner is in this vertex. Positions are in clip space.
    gl_Position = gl_TessCoord.x * gl_in[0].gl_Position + gl_TessCoord.y * gl_in[1].gl_Position
                + gl_TessCoord.z * gl_in[2].gl_Position;
    gl_Position.x += ripple * sin(6.0 * gl_Position.y + 3.0 * time);
}
