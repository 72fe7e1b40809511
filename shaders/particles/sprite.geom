// Makes each particle that shows a rectangle that faces the picture.
#include "frame.glsl"

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

in Particle {
    vec4 tint;
    vec4 axes;
    vec2 detail;
} particles[];

flat out vec4 tint;
flat out vec2 detail;
out vec2 corner;

void emitCorner(vec2 which)
{
    vec2 offset = which.x * particles[0].axes.xy + which.y * particles[0].axes.zw;
    gl_Position = kiln_frame.projection * (gl_in[0].gl_Position + vec4(offset, 0.0, 0.0));
    tint = particles[0].tint;
    detail = particles[0].detail;
    corner = which;
    EmitVertex();
}

void main()
{
    if (particles[0].tint.a > 0.0) {
        emitCorner(vec2(-1.0, -1.0));
        emitCorner(vec2(1.0, -1.0));
        emitCorner(vec2(-1.0, 1.0));
        emitCorner(vec2(1.0, 1.0));
        EndPrimitive();
    }
}
