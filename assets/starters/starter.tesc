#version 400 core
// A control stage says how finely each triangle is divided. It needs OpenGL 4.0.
// The pieces stay flat until an evaluation stage moves them.

layout(vertices = 3) out;

uniform float divisions = 8.0; // @range(1, 32) Into how many parts each edge is cut.

void main()
{
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter[0] = divisions;
    gl_TessLevelOuter[1] = divisions;
    gl_TessLevelOuter[2] = divisions;
    gl_TessLevelInner[0] = divisions;
}
