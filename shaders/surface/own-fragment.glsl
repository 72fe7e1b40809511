// Calls a user's surface() from the fragment stage.

uniform samplerBuffer kiln_transforms;
uniform samplerBuffer kiln_materials;

#if KILN_OWN
in KilnOwn {
    KILN_OWN_VARYINGS
} kiln_ownIn;
#endif

#include "surface/common.glsl"

#if KILN_SURFACE_FUNCTION
void surface(inout Surface s);
#endif

void kiln_ownSurface(inout Surface s)
{
    kiln_beginStage(kiln_in.instance);
    s.position = kiln_in.position + kiln_frame.eye.xyz;
    s.localPosition = kiln_in.localPosition;
    s.toEye = kiln_unit(kiln_frame.toEye.xyz - kiln_in.position * kiln_frame.toEye.w);
    s.uv = kiln_in.uv0;
#if KILN_SECOND_UV
    s.uv2 = kiln_in.uv1;
#else
    s.uv2 = vec2(0.0);
#endif
    s.color = kiln_in.vertexColor;
    s.frontFacing = gl_FrontFacing;
    KILN_OWN_COPY(s, kiln_ownIn)
#if KILN_SURFACE_FUNCTION
    surface(s);
#endif

    // Lighting relies on these limits.
    s.normal = kiln_unit(s.normal);
    s.alpha = clamp(s.alpha, 0.0, 1.0);
    s.metallic = clamp(s.metallic, 0.0, 1.0);
    s.roughness = clamp(s.roughness, 0.0, 1.0);
    s.specular = max(s.specular, 0.0);
    s.shininess = max(s.shininess, 1.0);
    s.occlusion = max(s.occlusion, 0.0);
    s.emission = max(s.emission, 0.0);
}
