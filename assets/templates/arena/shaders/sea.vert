#version 330 core
// Stretches the sea to the horizon. Its object stays the size of the island, which is what the editor frames.

uniform mat4 qt_ModelViewProjectionMatrix;
uniform mat4 qt_WorldMatrix;

in vec4 qt_Vertex;
out vec2 point; // Seen from above, and shrunk to fit the outline in sea.frag.

void main()
{
    vec4 stretched = qt_Vertex * vec4(4.0, 4.0, 1.0, 1.0);
    point = (qt_WorldMatrix * stretched).xy / 1.6;
    gl_Position = qt_ModelViewProjectionMatrix * stretched;
}
