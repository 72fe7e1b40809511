// Compiled ahead of a custom vertex stage. StageInputs.cpp fills that stage's inputs from these.
#include "vertex.glsl"
#if KILN_OWN_FRAGMENT == 0
#include "pass-surface.glsl"
#endif

KilnVertex kiln_local;
KilnVertex kiln_world;
mat4 kiln_model;

void kiln_beginVertex()
{
    mat3x4 rows = kiln_itemRows();
    kiln_local = kiln_posedVertex();
    kiln_world = kiln_transformed(kiln_local, rows);
    kiln_model = transpose(mat4(rows));
}

// It does not name gl_Position itself, which the user's text may yet redeclare.
void kiln_endVertex(vec4 clip)
{
#if KILN_OWN_FRAGMENT == 0
    kiln_passSurface(KilnVertex(kiln_fromClip(clip) + kiln_frame.eye.xyz, kiln_world.normal, kiln_world.tangent));
#endif
}
