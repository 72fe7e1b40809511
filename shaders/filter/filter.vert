// One triangle that covers the viewport. FilterSource.cpp adds the filter's own inputs.
out vec2 kiln_uv;
out vec2 kiln_imageUv;

void kiln_setOwnInputs(vec4 kiln_place);

void main()
{
    vec2 uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
    kiln_uv = uv;
    kiln_imageUv = vec2(uv.x, 1.0 - uv.y);
    kiln_setOwnInputs(vec4(uv, 0.0, 1.0));
}
