// Lets a stage after the vertex stage read its item's material, so that items are still drawn together.
uniform samplerBuffer kiln_materials;

int kiln_firstMaterialTexel();

vec4 kiln_materialTexel(int index)
{
    return texelFetch(kiln_materials, kiln_firstMaterialTexel() + index);
}
