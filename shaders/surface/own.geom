// The geometry stage around a user's surface shader.

#include "frame.glsl"

uniform samplerBuffer kiln_transforms;
uniform samplerBuffer kiln_materials;
uniform bool kiln_mirrored;

in KilnSurface {
#include "varyings.glsl"
} kiln_in[];

out KilnSurface {
#include "varyings.glsl"
} kiln_out;

#if KILN_OWN
in KilnOwn {
    KILN_OWN_VARYINGS
} kiln_ownIn[];
#endif

#include "surface/common.glsl"
#include "surface/write-vertex.glsl"

void geometry(Vertex corners[KILN_CORNERS]);

void emit(Vertex v)
{
    kiln_out.color = kiln_in[0].color;
    kiln_out.instance = kiln_in[0].instance;
#if KILN_LIGHTMAP
    kiln_out.lightmapUv = kiln_in[0].lightmapUv;
#endif
#if KILN_FACTORS
    kiln_out.factors = kiln_in[0].factors;
#endif
#if KILN_EMISSION
    kiln_out.emission = kiln_in[0].emission;
#endif
#if KILN_NORMAL_MAP || KILN_OCCLUSION_MAP
    kiln_out.strengths = kiln_in[0].strengths;
#endif
    kiln_writeVertex(v, kiln_frame.eye.xyz);
    EmitVertex();
}

void endStrip()
{
    EndPrimitive();
}

Vertex kiln_corner(int index)
{
    Vertex v;
    v.position = kiln_in[index].position;
#if KILN_NORMALS
    v.normal = kiln_in[index].normal;
#else
    v.normal = vec3(0.0, 0.0, 1.0);
#endif
#if KILN_TANGENTS
    v.tangent = kiln_in[index].tangent;
#else
    v.tangent = vec4(1.0, 0.0, 0.0, 1.0);
#endif
    v.uv = kiln_in[index].uv0;
#if KILN_SECOND_UV
    v.uv2 = kiln_in[index].uv1;
#else
    v.uv2 = vec2(0.0);
#endif
    v.color = kiln_in[index].vertexColor;
    v.localPosition = kiln_in[index].localPosition;
    KILN_OWN_COPY(v, kiln_ownIn[index])
    return v;
}

void main()
{
    kiln_beginStage(kiln_in[0].instance);
    // A mirrored triangle is handed over backwards, so that every front winds anticlockwise in the world.
    bool isReversed = kiln_mirrored && KILN_CORNERS % 3 == 0;
    Vertex corners[KILN_CORNERS];
    for (int index = 0; index < KILN_CORNERS; ++index)
        corners[isReversed ? (KILN_CORNERS - index) % KILN_CORNERS : index] = kiln_corner(index);
#if KILN_NORMALS == 0 && KILN_CORNERS % 3 == 0
    vec3 first = corners[0].position;
    vec3 face = cross(corners[KILN_CORNERS / 3].position - first, corners[2 * KILN_CORNERS / 3].position - first);
    for (int index = 0; index < KILN_CORNERS; ++index)
        corners[index].normal = face * inversesqrt(max(dot(face, face), 1e-36));
#endif
    geometry(corners);
}
