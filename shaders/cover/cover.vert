// One triangle that covers the viewport. It reads no vertex array.
out vec2 coverUv;

void main()
{
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    coverUv = 0.5 * gl_Position.xy + 0.5;
}
