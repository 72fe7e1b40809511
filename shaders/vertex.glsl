// Reads and deforms a vertex. Custom stages are compiled beside this, so every global name has Kiln's prefix.
#include "frame.glsl"

layout(location = 0) in vec3 kiln_position;
layout(location = 1) in vec3 kiln_normal;
layout(location = 2) in vec4 kiln_tangent;
layout(location = 3) in vec4 kiln_color;
layout(location = 4) in vec2 kiln_uv0;
layout(location = 5) in vec2 kiln_uv1;
#if KILN_SKIN
layout(location = 6) in uvec4 kiln_joints0;
layout(location = 7) in uvec4 kiln_joints1;
layout(location = 8) in vec4 kiln_weights0;
layout(location = 9) in vec4 kiln_weights1;
#endif
layout(location = 10) in ivec3 kiln_instance; // Where the item's transform, material and pose begin.
#if KILN_LIGHTMAP
layout(location = 11) in vec2 kiln_lightmapUv;
#endif

uniform samplerBuffer kiln_transforms;
uniform samplerBuffer kiln_materials;
uniform samplerBuffer kiln_poses; // See Pose.h.
uniform samplerBuffer kiln_morphs;

struct KilnVertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
};

// An affine transform is kept as its three rows: `vec4(point, 1.0) * rows` applies it.
mat3x4 kiln_rowsAt(samplerBuffer table, int first)
{
    return mat3x4(texelFetch(table, first), texelFetch(table, first + 1), texelFetch(table, first + 2));
}

vec3 kiln_unit(vec3 vector)
{
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

KilnVertex kiln_transformed(KilnVertex vertex, mat3x4 rows)
{
    // The cofactors turn normals as the inverse transpose does, and exist even where a scale is 0.
    mat3 linear = mat3(rows);
    mat3 cofactors = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1]));
    float handedness = dot(linear[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    return KilnVertex(vec4(vertex.position, 1.0) * rows, kiln_unit(vertex.normal * cofactors) * handedness,
                      vec4(kiln_unit(vertex.tangent.xyz * linear), vertex.tangent.w * handedness));
}

#if KILN_SKIN
mat3x4 kiln_blendJoints(uvec4 joints, vec4 weights, int lastJoint)
{
    ivec4 first = kiln_instance.z + 1 + 3 * min(ivec4(joints), lastJoint);
    return kiln_rowsAt(kiln_poses, first.x) * weights.x + kiln_rowsAt(kiln_poses, first.y) * weights.y
         + kiln_rowsAt(kiln_poses, first.z) * weights.z + kiln_rowsAt(kiln_poses, first.w) * weights.w;
}
#endif

// In the mesh's own space, morphed and then skinned.
KilnVertex kiln_posedVertex()
{
    KilnVertex vertex = KilnVertex(kiln_position, kiln_normal, kiln_tangent);
#if KILN_MORPH || KILN_SKIN
    ivec4 header = ivec4(texelFetch(kiln_poses, kiln_instance.z));
    int jointCount = header.x;
#endif
#if KILN_MORPH
    for (int index = 0; index < header.y; ++index) {
        vec4 morph = texelFetch(kiln_poses, kiln_instance.z + 1 + 3 * jointCount + index);
        int first = 2 * (int(morph.x) * header.z + gl_VertexID);
        vertex.position += texelFetch(kiln_morphs, first).xyz * morph.y;
        vertex.normal += texelFetch(kiln_morphs, first + 1).xyz * morph.y;
    }
#endif
#if KILN_SKIN
    mat3x4 skin = kiln_blendJoints(kiln_joints0, kiln_weights0, jointCount - 1);
#if KILN_EIGHT_WEIGHTS
    skin += kiln_blendJoints(kiln_joints1, kiln_weights1, jointCount - 1);
#endif
    vertex = kiln_transformed(vertex, skin);
#endif
    return vertex;
}

mat3x4 kiln_itemRows()
{
    return kiln_rowsAt(kiln_transforms, kiln_instance.x);
}

vec4 kiln_materialTexel(int index)
{
    return texelFetch(kiln_materials, kiln_instance.y + index);
}
