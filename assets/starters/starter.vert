#version 330 core
// A vertex stage places each vertex on the screen. This one makes the mesh lean and sway.

uniform float time;
uniform float sway = 0.25; // @range(0, 1) How far the top leans, in metres for each metre up.

void main()
{
    vec4 position = qt_Vertex; // In the object's space.
    position.x += sway * position.z * cos(2.0 * time);
    gl_Position = qt_ModelViewProjectionMatrix * position;
}
