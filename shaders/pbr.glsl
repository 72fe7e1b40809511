// Metallic-roughness shading: Lambert, and GGX with Schlick's Fresnel term and Smith's height-correlated visibility.

struct Shading {
    vec3 normal;
    vec3 toEye;
    float cosEye;
    float roughness;
    vec3 diffuse;     // The share of light that is scattered.
    vec3 reflected;   // The share of light from all round that is reflected.
    vec3 headOn;      // Reflectance seen along the normal,
    vec3 grazing;     // and seen along the surface.
};

// How much of the light from all round one bounce reflects, as headOn * x + grazing * y. This is a least-squares fit to
// the integral of direct(). The sum is within 1.2% of that unless the surface is seen at less than 15 degrees.
vec2 singleBounce(float roughness, float cosEye)
{
    const mat4 whole = mat4(0.999, 0.445, -0.519, -1.286, -0.173, -3.087, -1.464, 6.474,
                            -0.194, 5.637, -1.573, -4.699, 0.009, 0.292, -3.0, 3.081);
    const mat4 ofGrazing = mat4(0.0, -0.181, -0.938, 1.523, 0.2, 2.016, -1.001, -2.611,
                                -1.279, 0.81, -0.364, 2.039, 0.986, -2.288, 2.275, -1.18);
    float alpha = roughness * roughness;
    float hidden = alpha / (alpha + cosEye);
    float edge = max(1.0 - cosEye, 0.0);
    vec4 byRoughness = vec4(1.0, alpha, alpha * alpha, alpha * alpha * alpha);
    vec4 byAngle = vec4(1.0, hidden, hidden * hidden, edge * edge * edge * edge * edge);
    float sum = min(dot(byRoughness * whole, byAngle), 1.0);
    float grazing = clamp(dot(byRoughness * ofGrazing, byAngle), 0.0, sum);
    return vec2(sum - grazing, grazing);
}

Shading prepare(Surface surface, vec3 toEye)
{
    float cosEye = max(dot(surface.normal, toEye), 1e-4);
    float dielectric = min(0.08 * surface.specular, 1.0);
    float dielectricGrazing = min(50.0 * dielectric, 1.0); // A specular of 0 reflects nothing at any angle.
    vec2 bounce = singleBounce(surface.roughness, cosEye);

    vec3 headOn = vec3(dielectric);
    vec3 grazing = vec3(dielectricGrazing);
    vec3 diffuse = surface.albedo * (1.0 - dielectric * bounce.x - dielectricGrazing * bounce.y);
#if KILN_METAL
    // Rough metal would be dark without the light that bounces more than once.
    vec3 laterBounces = 1.0 / (1.0 - min(surface.albedo, 1.0) * (1.0 - bounce.x - bounce.y));
    headOn = mix(headOn, surface.albedo * laterBounces, surface.metallic);
    grazing = mix(grazing, laterBounces, surface.metallic);
    diffuse *= 1.0 - surface.metallic;
#endif
    return Shading(surface.normal, toEye, cosEye, surface.roughness, diffuse, headOn * bounce.x + grazing * bounce.y,
                   headOn, grazing);
}

vec3 direct(Shading shading, vec3 toLight)
{
    float cosLight = max(dot(shading.normal, toLight), 0.0);
    // The half vector is never formed: its length is sqrt(2 * sum).
    float sum = max(1.0 + dot(shading.toEye, toLight), 1e-6);
    float edge = 1.0 - sqrt(0.5 * sum);
    float edge2 = edge * edge;
    vec3 fresnel = mix(shading.headOn, shading.grazing, edge2 * edge2 * edge);

#if KILN_GLOSSY
    float alpha = max(shading.roughness * shading.roughness, 0.002); // A perfect mirror would show no point light.
    float cosHalf = max(dot(shading.normal, shading.toEye + toLight), 0.0);
    float cosHalf2 = min(cosHalf * cosHalf * 0.5 / sum, 1.0);
    float spread = 1.0 - cosHalf2 + cosHalf2 * alpha * alpha;
    vec2 cosines = vec2(cosLight, shading.cosEye);
    float shadowing = dot(cosines.yx, sqrt(mix(cosines * cosines, vec2(1.0), alpha * alpha)));
    float lobe = 0.5 * alpha * alpha / (spread * spread * shadowing);
#else
    float lobe = 0.5 / (cosLight + shading.cosEye); // The above, at a roughness of 1.
#endif
    return (shading.diffuse + fresnel * lobe) * cosLight;
}

// Even light would make polished metal look like flat paint. So with no sky, reflections see it as a sky over a darker
// ground, with brighter and darker sides. The mean brightness is the same, and roughness blurs it all away.
float kiln_evenSheen(vec3 mirrored, float roughness)
{
    float smoothness = 1.0 - roughness;
    float horizon = mirrored.z / (abs(mirrored.z) + 0.02 + roughness * roughness);
    return (1.0 + 0.42 * smoothness * (mirrored.z + horizon)) * (1.0 + 1.6 * smoothness * mirrored.x * mirrored.y);
}
