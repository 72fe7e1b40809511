#version 330 core
// A geometry stage gets one primitive, and emits as many as it likes. This one shrinks each triangle.

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform float gap = 0.15; // @range(0, 1) How far each corner moves towards the middle.

void main()
{
    vec4 middle = (gl_in[0].gl_Position + gl_in[1].gl_Position + gl_in[2].gl_Position) / 3.0;
    for (int corner = 0; corner < 3; ++corner) {
        gl_Position = mix(gl_in[corner].gl_Position, middle, gap);
        EmitVertex();
    }
    EndPrimitive();
}
