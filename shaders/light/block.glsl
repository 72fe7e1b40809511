// LightingBlock.h says what each member is. Places are relative to the eye.
layout(std140) uniform KilnLighting {
    vec4 sky[9];

    float exposure;
    float glowThreshold;
    float occlusion;
    bool writesLinear;

    ivec3 clusterCounts;
    int lampsEverywhere;
    mat4 toCluster;

    mat3 sunAxes;
    vec4 cascadeX;
    vec4 cascadeY;
    vec4 cascadeZ;
    vec4 cascadeReach;
    vec4 cascades[4];
    float cascadeWidth;
    float cascadeTexel;
    float sunBlur;
    float slicesPerOctave;
    vec2 lampTile;
    float lampTexel;
    float reflectionSide;

    vec3 probeOrigin;
    int boxCount;
    vec4 perProbe;
    vec4 probeCounts;
    mat3x4 beyondProbes;
    vec4 lightmapTexel;
    vec4 boxMiddles[8];
    vec4 boxHalves[8];
} kiln_lighting;
