// For a material that has other stages of its own. It is upgraded like any user's stage.
void main()
{
    gl_Position = qt_ModelViewProjectionMatrix * qt_Vertex;
}
