// For the vertex and geometry stages of a user's surface shader.

// So that a shader may declare a function that takes one, and define it further down.
struct Surface {
    float kiln_nothing;
};

#if KILN_OWN
out KilnOwn {
    KILN_OWN_VARYINGS
} kiln_ownOut;
#endif

// `v` is in world space. The next stage gets its position as seen from `origin`.
void kiln_writeVertex(Vertex v, vec3 origin)
{
    kiln_out.position = v.position - origin;
#if KILN_NORMALS
    kiln_out.normal = v.normal;
#endif
#if KILN_TANGENTS
    kiln_out.tangent = v.tangent;
#endif
    kiln_out.uv0 = v.uv;
#if KILN_SECOND_UV
    kiln_out.uv1 = v.uv2;
#endif
    kiln_out.vertexColor = v.color;
    kiln_out.localPosition = v.localPosition;
    KILN_OWN_COPY(kiln_ownOut, v)
    gl_Position = kiln_frame.viewProjection * vec4(v.position, 1.0);
}
