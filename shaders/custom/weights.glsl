// Compiled ahead of a custom evaluation stage: how much each corner of the patch counts at the new vertex.
vec4 kiln_weights;

void kiln_weighCorners()
{
    float u = gl_TessCoord.x;
    float v = gl_TessCoord.y;
#if KILN_CORNERS == 2
    kiln_weights = vec4(1.0 - u, u, 0.0, 0.0);
#elif KILN_CORNERS == 3
    kiln_weights = vec4(gl_TessCoord, 0.0);
#else
    kiln_weights = vec4((1.0 - u) * (1.0 - v), u * (1.0 - v), u * v, (1.0 - u) * v);
#endif
}
