// The share of a light that reaches a point. A filter reaches some texels sideways, where a slanted surface is nearer
// to the light and would shadow itself. So the point is first lifted along its normal by as much as that needs. In a
// corner the filter reaches the other wall too, so it is also moved a little towards the light.

#if KILN_SUN_SHADOWS || KILN_LAMP_SHADOWS
// The mean of a square of smoothed comparisons, `spacing` apart.
float kiln_filteredShadow(sampler2DShadow map, vec3 place, vec2 spacing)
{
#define KILN_TAP(x, y) textureLod(map, vec3(place.xy + vec2(x, y) * spacing, place.z), 0.0)
#if KILN_FINE_SHADOWS
    return (KILN_TAP(-1, -1) + KILN_TAP(0, -1) + KILN_TAP(1, -1) + KILN_TAP(-1, 0) + KILN_TAP(0, 0) + KILN_TAP(1, 0)
            + KILN_TAP(-1, 1) + KILN_TAP(0, 1) + KILN_TAP(1, 1)) / 9.0;
#else
    return KILN_TAP(0, 0);
#endif
#undef KILN_TAP
}

// In texels. `axis` is the way that the map's picture was taken.
vec3 kiln_shadowLift(vec3 normal, vec3 axis, vec3 toLight, float blur)
{
    float reach = 1.42 * (1.0 + blur * float(KILN_FINE_SHADOWS));
    float cosine = dot(normal, axis);
    return reach * (normal * sqrt(max(1.0 - cosine * cosine, 0.0)) + 0.6 * toLight);
}
#endif

#if KILN_SUN_SHADOWS
uniform sampler2DShadow kiln_sunShadows;

float kiln_sunReaches(vec3 position, vec3 normal)
{
    // Each cascade serves a sphere, and the first that holds the point counts. The last fades out at its far side.
    vec4 x = kiln_lighting.cascadeX - position.x;
    vec4 y = kiln_lighting.cascadeY - position.y;
    vec4 z = kiln_lighting.cascadeZ - position.z;
    vec4 depthIn = 1.0 - (x * x + y * y + z * z) * kiln_lighting.cascadeReach;
    vec4 cascade = depthIn.x > 0.0 ? kiln_lighting.cascades[0] : depthIn.y > 0.0 ? kiln_lighting.cascades[1]
                 : depthIn.z > 0.0 ? kiln_lighting.cascades[2] : kiln_lighting.cascades[3];
    bool isBeyondMiddle = (mat3(kiln_frame.view) * vec3(x.w, y.w, z.w)).z > 0.0;
    float inLast = isBeyondMiddle ? 5.0 * depthIn.w : ceil(depthIn.w);
    float strength = clamp(max(inLast, ceil(max(depthIn.x, max(depthIn.y, depthIn.z)))), 0.0, 1.0);

    float texel = kiln_lighting.cascadeTexel;
    vec3 lift = kiln_shadowLift(normal, kiln_frame.toSun.xyz, kiln_frame.toSun.xyz, kiln_lighting.sunBlur) * texel;
    vec3 place = (position * cascade.w + lift) * kiln_lighting.sunAxes + cascade.xyz;
    vec2 scale = vec2(kiln_lighting.cascadeWidth, 1.0);
    place.xy *= scale;
    return mix(1.0, kiln_filteredShadow(kiln_sunShadows, place, scale * (texel * kiln_lighting.sunBlur)), strength);
}
#endif

#if KILN_LAMP_SHADOWS
uniform sampler2DShadow kiln_lampShadows;

// `slot` is as LampShadows.h has it. `way` is from the lamp to the point, and `back` is against a spot's beam.
float kiln_lampReaches(vec4 slot, vec3 way, vec3 normal, vec3 back, float range)
{
    const float near = 0.03;
    bool isCube = slot.z < 0.0;
    float focal = abs(slot.z);
    float tiles = isCube ? 1.0 : 2.0;
    vec3 size = abs(way);
    vec3 turn = sign(way);
    mat3 axes; // The map's right, up and forward.
    vec2 tile = vec2(0.0);
    if (!isCube) {
        vec3 right = normalize(cross(abs(back.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0), back));
        axes = mat3(right, cross(back, right), -back);
    } else if (size.x >= size.y && size.x >= size.z) {
        axes = mat3(0.0, 0.0, -turn.x, 0.0, -1.0, 0.0, turn.x, 0.0, 0.0);
        tile = vec2(0.0, 0.5 - 0.5 * turn.x);
    } else if (size.y >= size.z) {
        axes = mat3(1.0, 0.0, 0.0, 0.0, 0.0, turn.y, 0.0, turn.y, 0.0);
        tile = vec2(1.0, 0.5 - 0.5 * turn.y);
    } else {
        axes = mat3(turn.z, 0.0, 0.0, 0.0, -1.0, 0.0, 0.0, 0.0, turn.z);
        tile = vec2(2.0, 0.5 - 0.5 * turn.z);
    }
    float texel = 2.0 * kiln_lighting.lampTexel * dot(way, axes[2]) / (focal * tiles);
    vec3 seen = (way + kiln_shadowLift(normal, axes[2], -normalize(way), slot.w) * texel) * axes;
    tile += (seen.xy * (0.5 * focal / seen.z) + 0.5) * tiles;
    vec3 place = vec3(slot.xy + tile * kiln_lighting.lampTile, (1.0 - near / seen.z) / (1.0 - near / range));
    return kiln_filteredShadow(kiln_lampShadows, place, kiln_lighting.lampTile * (kiln_lighting.lampTexel * slot.w));
}
#endif
