// The light from all round: even or the sky's, or else baked.

// The colour of a white matte surface in the open.
vec3 kiln_openLight(vec3 n)
{
#if KILN_SKY
    return max(kiln_lighting.sky[0].rgb + kiln_lighting.sky[1].rgb * n.x + kiln_lighting.sky[2].rgb * n.y
               + kiln_lighting.sky[3].rgb * n.z + kiln_lighting.sky[4].rgb * (n.x * n.y)
               + kiln_lighting.sky[5].rgb * (n.y * n.z) + kiln_lighting.sky[6].rgb * (n.x * n.z)
               + kiln_lighting.sky[7].rgb * (3.0 * n.z * n.z - 1.0)
               + kiln_lighting.sky[8].rgb * (n.x * n.x - n.y * n.y), 0.0);
#else
    return kiln_frame.ambient.rgb;
#endif
}

#if KILN_LIGHTMAP
uniform sampler2D kiln_lightmap;
#elif KILN_LIGHT_PROBES
uniform sampler3D kiln_lightProbes; // A ProbeGrid.

vec3 kiln_probedLight(vec3 position, vec3 normal)
{
    vec3 counts = kiln_lighting.probeCounts.xyz;
    vec3 place = (position - kiln_lighting.probeOrigin) * kiln_lighting.perProbe.xyz;
    vec3 within = clamp(place, vec3(0.0), counts - 1.0);
    vec3 uv = (within + 0.5) / (counts * vec3(1.0, 1.0, 3.0));
    float outside = min(length((place - within) / kiln_lighting.perProbe.xyz) / 3.0, 1.0);
    vec3 light;
    for (int channel = 0; channel < 3; ++channel) {
        vec4 value = mix(textureLod(kiln_lightProbes, uv + vec3(0.0, 0.0, float(channel) / 3.0), 0.0),
                         kiln_lighting.beyondProbes[channel], outside);
        // A straight line through the values would go below 0 away from a bright light. This curve, after Hazel, has
        // the same mean, and narrows as more of the light comes from one side.
        float strength = length(value.xyz) + 1e-9;
        float focus = min(0.5 * strength / (value.w + 1e-9), 1.0);
        float facing = max(0.5 + 0.5 * dot(value.xyz, normal) / strength, 1e-6);
        float even = (1.0 - focus) / (1.0 + focus);
        light[channel] = value.w * mix((2.0 + 2.0 * focus) * pow(facing, 1.0 + 2.0 * focus), 1.0, even);
    }
    return light;
}
#endif

#if KILN_OCCLUSION
uniform sampler2D kiln_occlusion;
#endif

#if KILN_GLOSSY
vec3 kiln_reflectedLight(Shading shading, vec3 position, vec3 open, vec3 arriving)
{
    vec3 mirrored = 2.0 * shading.cosEye * shading.normal - shading.toEye;
    float roughness = shading.roughness;
    // A rough surface's reflections lean towards its normal.
    float alpha = roughness * roughness;
    vec3 leaning = mix(shading.normal, mirrored, (1.0 - alpha) * (sqrt(1.0 - alpha) + alpha));
#if KILN_SKY
    vec3 color = kiln_blurred(0.0, leaning, roughness);
#if KILN_LIGHTMAP || KILN_LIGHT_PROBES
    // Where less arrives than in the open, the sky is hidden, and what does arrive is reflected in its place.
    vec3 seen = min(arriving / max(open, 1e-6), 1.0);
    color = mix(arriving, color, min(seen.r, min(seen.g, seen.b)));
#endif
#else
    vec3 color = arriving * kiln_evenSheen(mirrored, roughness);
#endif
#if KILN_REFLECTIONS
    color = kiln_fromBoxes(position, normalize(leaning), roughness, color);
#endif
#if KILN_SKY || KILN_REFLECTIONS
    color = mix(color, arriving, max(5.0 * roughness - 4.0, 0.0));
#endif
    return color;
}
#endif

vec3 kiln_indirect(Shading shading, vec3 position)
{
    vec3 open = kiln_openLight(shading.normal);
#if KILN_LIGHTMAP
    vec3 arriving = textureLod(kiln_lightmap, kiln_in.lightmapUv * kiln_lighting.lightmapTexel.xy, 0.0).rgb;
#elif KILN_LIGHT_PROBES
    vec3 arriving = kiln_probedLight(position, shading.normal);
#else
    vec3 arriving = open;
#endif

    vec3 color = shading.diffuse * arriving;
#if KILN_GLOSSY
    color += shading.reflected * kiln_reflectedLight(shading, position, open, arriving);
#elif KILN_PBR
    color += shading.reflected * arriving;
#endif
#if KILN_OCCLUSION
    float hidden = textureLod(kiln_occlusion, kiln_inPicture(position), 0.0).r;
    color *= max(1.0 - hidden * kiln_lighting.occlusion, 0.0);
#endif
    return color;
}
