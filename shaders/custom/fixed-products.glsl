// Comes after fixed-lights.glsl and fixed-material.glsl.
struct kiln_user_gl_LightProducts {
    vec4 ambient;
    vec4 diffuse;
    vec4 specular;
};

kiln_user_gl_LightProducts kiln_fixedLightProduct(int light)
{
    kiln_user_gl_MaterialParameters material = kiln_fixedMaterial();
    return kiln_user_gl_LightProducts(kiln_user_gl_LightSource[light].ambient * material.ambient,
                                      kiln_user_gl_LightSource[light].diffuse * material.diffuse,
                                      kiln_user_gl_LightSource[light].specular * material.specular);
}
