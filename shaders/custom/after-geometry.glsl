// Compiled after a custom geometry stage, whose calls of EmitVertex() and EndPrimitive() come here.
int kiln_emitted = 0;

// The n-th vertex of each primitive takes what it lacks from the n-th that came in, not counting neighbours.
void kiln_emitVertex()
{
    int kiln_count = gl_in.length();
    kiln_carry(kiln_count == 6 ? kiln_emitted % 3 * 2 : kiln_count == 4 ? kiln_emitted % 2 + 1 : kiln_emitted % kiln_count);
    ++kiln_emitted;
    EmitVertex();
}

void kiln_endPrimitive()
{
    kiln_emitted = 0;
    EndPrimitive();
}

void main()
{
    kiln_user_main();
}
