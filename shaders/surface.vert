#include "vertex.glsl"
#include "pass-surface.glsl"

void main()
{
    KilnVertex vertex = kiln_transformed(kiln_posedVertex(), kiln_itemRows());
    kiln_passSurface(vertex);
    gl_Position = kiln_frame.viewProjection * vec4(vertex.position, 1.0);
}
