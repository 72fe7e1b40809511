// For a material that has a control stage and no evaluation stage. It is upgraded like any user's stage.
layout(triangles) in;

void main()
{
    gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;
}
