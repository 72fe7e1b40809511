// The vertex stage around a user's surface shader.

#include "vertex.glsl"
#include "pass-surface.glsl"
#include "surface/common.glsl"
#include "surface/write-vertex.glsl"

#if KILN_VERTEX_FUNCTION
void vertex(inout Vertex v);
#endif

void main()
{
    kiln_beginStage(kiln_instance.xy);
    KilnVertex posed = kiln_posedVertex();
    Vertex v;
    v.position = posed.position;
    v.normal = posed.normal;
    v.tangent = posed.tangent;
    v.uv = kiln_uv0;
    v.uv2 = kiln_uv1;
    v.color = kiln_color;
    v.localPosition = kiln_position;
    KILN_OWN_CLEAR(v)
#if KILN_VERTEX_FUNCTION
    vertex(v);
#endif

    KilnVertex placed = kiln_transformed(KilnVertex(v.position, v.normal, v.tangent), kiln_itemRows());
    v.position = placed.position;
    v.normal = placed.normal;
    v.tangent = placed.tangent;
    kiln_passSurface(placed);
    kiln_out.color = kiln_materialTexel(0);
    kiln_out.instance = kiln_instance.xy;
    // A geometry function may seed its randomness with positions, which must then not round as the eye moves.
    kiln_writeVertex(v, KILN_CORNERS > 0 ? vec3(0.0) : kiln_frame.eye.xyz);
}
