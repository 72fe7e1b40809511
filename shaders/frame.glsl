// What is the same for everything in one picture. FrameInputs.cpp fills it in.
layout(std140) uniform KilnFrame {
    mat4 viewProjection;
    mat4 view;
    mat4 projection;
    vec4 eye;
    vec4 toEye; // From a point p, relative to the eye, the viewer is towards toEye.xyz - p * toEye.w.
    vec4 ambient;
    vec4 toSun;
    vec4 sunIntensity;
    vec4 viewport;  // The picture's width and height in pixels, then the near and far clip distances.
    vec4 fog;       // Its colour, then the density of the even kind.
    vec3 heightFog; // The density at its level, 1 over its falloff, and the eye's height above it in falloffs.
    float time;     // The game's seconds.
    float fogStart; // Metres of clear air before the even fog.
} kiln_frame;

// The point, in world axes and relative to the eye, that a custom stage has put at `clip`.
vec3 kiln_fromClip(vec4 clip)
{
    mat4 projection = kiln_frame.projection;
    float depth = kiln_frame.toEye.w > 0.0 ? -clip.w : (clip.z - projection[3][2]) / projection[2][2];
    return vec3(clip.x / projection[0][0], clip.y / projection[1][1], depth) * mat3(kiln_frame.view);
}
