// The fixed pipeline's lights, for a stage that names them. FixedLights.cpp fills the block in.
struct kiln_user_gl_LightSourceParameters {
    vec4 ambient;
    vec4 diffuse;
    vec4 specular;
    vec4 position;
    vec4 halfVector;
    vec3 spotDirection;
    float spotExponent;
    float spotCutoff;
    float spotCosCutoff;
    float constantAttenuation;
    float linearAttenuation;
    float quadraticAttenuation;
};

layout(std140) uniform KilnFixedLights {
    kiln_user_gl_LightSourceParameters kiln_user_gl_LightSource[8];
};
