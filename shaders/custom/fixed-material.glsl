// The fixed pipeline's material, for a stage that names it. MaterialStore.cpp has the layout of the texels.
struct kiln_user_gl_MaterialParameters {
    vec4 emission;
    vec4 ambient;
    vec4 diffuse;
    vec4 specular;
    float shininess;
};

struct kiln_user_gl_LightModelProducts {
    vec4 sceneColor;
};

kiln_user_gl_MaterialParameters kiln_fixedMaterial()
{
    vec4 color = kiln_materialTexel(0);
    vec4 factors = kiln_materialTexel(1);
    // Below 1 it is a roughness.
    float shininess = factors.y >= 1.0 ? factors.y : clamp(2.0 / pow(max(factors.y, 0.01), 4.0) - 2.0, 1.0, 128.0);
    return kiln_user_gl_MaterialParameters(vec4(kiln_materialTexel(2).rgb, 1.0), color, color,
                                           vec4(vec3(factors.x), 1.0), shininess);
}

kiln_user_gl_LightModelProducts kiln_fixedModelProduct()
{
    kiln_user_gl_MaterialParameters material = kiln_fixedMaterial();
    return kiln_user_gl_LightModelProducts(
        vec4(material.emission.rgb + material.ambient.rgb * kiln_frame.ambient.rgb, material.diffuse.a));
}
