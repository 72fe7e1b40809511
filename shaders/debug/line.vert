layout(location = 0) in vec3 position;
layout(location = 1) in vec3 color;

uniform mat4 view;
uniform mat4 projection;

out vec3 lineColor;

void main()
{
    // Lines often lie on a surface. Bringing them a little towards the eye has them win, at the same pixels.
    vec4 seen = view * vec4(position, 1.0);
    bool orthographic = projection[3][3] != 0.0;
    seen.xyz = orthographic ? seen.xyz + vec3(0.0, 0.0, 0.01 / projection[1][1]) : seen.xyz * 0.995;
    gl_Position = projection * seen;
    lineColor = color;
}
