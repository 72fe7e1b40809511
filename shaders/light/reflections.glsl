// Reads the layers of a ReflectionMaps: the sky in the first, and then each probe.
#if KILN_GLOSSY && (KILN_SKY || KILN_REFLECTIONS)
uniform sampler2DArray kiln_reflections;

// A layer is an octahedron, cut open below and laid flat. The texels of its rim lie exactly on the cuts, so smoothing
// shows no seam. Each level is for a fifth more of roughness.
vec3 kiln_blurred(float layer, vec3 direction, float roughness)
{
    direction /= dot(abs(direction), vec3(1.0));
    vec2 folded = (1.0 - abs(direction.yx)) * (2.0 * step(0.0, direction.xy) - 1.0);
    vec2 uv = 0.5 * (direction.z >= 0.0 ? direction.xy : folded);
    float level = min(5.0 * roughness, 3.999);
    float finer = floor(level);
    float texel = exp2(finer) / kiln_lighting.reflectionSide;
    return mix(textureLod(kiln_reflections, vec3(0.5 + uv * (1.0 - texel), layer), finer).rgb,
               textureLod(kiln_reflections, vec3(0.5 + uv * (1.0 - 2.0 * texel), layer), finer + 1.0).rgb,
               level - finer);
}
#endif

#if KILN_GLOSSY && KILN_REFLECTIONS
// Smaller boxes come first, and `outside` gets what share they all leave.
vec3 kiln_fromBoxes(vec3 position, vec3 direction, float roughness, vec3 outside)
{
    vec3 color = vec3(0.0);
    float left = 1.0;
    for (int box = 0; box < kiln_lighting.boxCount; ++box) {
        vec3 place = position - kiln_lighting.boxMiddles[box].xyz;
        vec4 halfSize = kiln_lighting.boxHalves[box];
        float share = left * max(1.0 - length(max(abs(place) - halfSize.xyz, 0.0)) * halfSize.w, 0.0);
        if (share > 0.0) {
            // What the probe saw is taken to be on the walls of its box.
            vec3 toWalls = (halfSize.xyz - place * sign(direction)) / max(abs(direction), 1e-6);
            vec3 onWall = place + direction * max(min(toWalls.x, min(toWalls.y, toWalls.z)), 0.0);
            color += share * kiln_blurred(float(box + 1), mix(kiln_unit(onWall), direction, roughness), roughness);
            left -= share;
        }
    }
    return color + left * outside;
}
#endif
