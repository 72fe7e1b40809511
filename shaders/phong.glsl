// Blinn-Phong shading. Highlights have the colour of the light.

struct Shading {
    vec3 normal;
    vec3 toEye;
    vec3 diffuse;
    float specular;
    float shininess;
};

Shading prepare(Surface surface, vec3 toEye)
{
    return Shading(surface.normal, toEye, surface.albedo, surface.specular, surface.shininess);
}

vec3 direct(Shading shading, vec3 toLight)
{
    float cosLight = max(dot(shading.normal, toLight), 0.0);
    float cosHalf = clamp(dot(shading.normal, kiln_unit(shading.toEye + toLight)), 1e-6, 1.0);
    // A wide highlight fades out before the shadow line, instead of being cut off by it.
    float highlight = shading.specular * pow(cosHalf, shading.shininess) * min(4.0 * cosLight, 1.0);
    return shading.diffuse * cosLight + highlight;
}
