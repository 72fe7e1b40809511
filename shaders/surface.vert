#include "vertex.glsl"
#include "pass-surface.glsl"

#if KILN_FACETS
#include "surface/point.glsl"
#include "light/output.glsl"
#include "lighting.glsl"

// Every pixel of the triangle would come out the same, wherever it and the eye are, so it is lit once.
vec3 kiln_facetColor(vec3 albedo, vec3 normal)
{
    Surface facet = Surface(max(albedo, 0.0), 1.0, normal, 0.0, 1.0, 0.0, 1.0, 1.0, vec3(0.0), normal);
#if KILN_EMISSION
    facet.emission = kiln_out.emission;
#endif
    return kiln_showLight(shade(facet, vec3(0.0, 0.0, -1.0)), 1.0);
}
#endif

void main()
{
    KilnVertex vertex = kiln_transformed(kiln_posedVertex(), kiln_itemRows());
    kiln_passSurface(vertex);
#if KILN_FACETS
    kiln_out.color.rgb = kiln_facetColor(kiln_out.color.rgb, vertex.normal);
#endif
    gl_Position = kiln_frame.viewProjection * vec4(vertex.position, 1.0);
}
