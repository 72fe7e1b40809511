#version 330 core
// Tells each pixel how near it is to the three edges of its triangle. The other varyings are carried across by Kiln.

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

out vec3 share;

void main()
{
    for (int corner = 0; corner < 3; ++corner) {
        share = mat3(1.0)[corner];
        gl_Position = gl_in[corner].gl_Position;
        EmitVertex();
    }
    EndPrimitive();
}
