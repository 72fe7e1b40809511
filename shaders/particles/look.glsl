#include "frame.glsl"

// LookBlock in ParticleBlocks.h.
layout(std140) uniform KilnParticles {
    mat4 toView;
    vec4 colors[3];
    vec3 radii;
    float sizeVariation;
    vec3 wind;
    float middle;
    vec2 sheet;
    float rotation;
    float spin;
    float stretch;
    float cover;
    float softness;
    float lag;
    float lit;
    float sharpness;
    uint firstSerial;
    uint seed;
} look;
