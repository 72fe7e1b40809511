// What a surface shader says about one point, and all that lighting knows of it. Colours are linear.
struct Surface {
    vec3 albedo;
    float alpha;
    vec3 normal; // In world space, on the side that is seen.
    float metallic;
    float roughness;
    float specular;
    float shininess;
    float occlusion;
    vec3 emission;

    // These are only there to be read.
    vec3 meshNormal;
#if KILN_SURFACE
    vec3 position;
    vec3 localPosition;
    vec3 toEye;
    vec2 uv;
    vec2 uv2;
    vec4 color;
    bool frontFacing;
    KILN_OWN_MEMBERS
#endif
};
