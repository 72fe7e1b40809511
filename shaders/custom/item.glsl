// Lets a stage after the vertex stage read its item's transform, so that items are still drawn together.
uniform samplerBuffer kiln_transforms;

int kiln_itemTexel();

mat3x4 kiln_itemRows()
{
    int first = kiln_itemTexel();
    return mat3x4(texelFetch(kiln_transforms, first), texelFetch(kiln_transforms, first + 1),
                  texelFetch(kiln_transforms, first + 2));
}
