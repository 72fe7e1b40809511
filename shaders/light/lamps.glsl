// All lights but the first sun. LampGrid.h has the layout of both tables.
#if KILN_LAMPS
uniform samplerBuffer kiln_lamps;
uniform usamplerBuffer kiln_clusters;

vec3 kiln_fromLamp(int lamp, Shading shading, vec3 position, vec3 meshNormal)
{
    vec4 place = texelFetch(kiln_lamps, 4 * lamp);
    vec4 intensity = texelFetch(kiln_lamps, 4 * lamp + 1);
#if KILN_AIMED_LAMPS
    vec4 axis = texelFetch(kiln_lamps, 4 * lamp + 2);
    vec3 way = place.w == 0.0 ? place.xyz : place.xyz - position;
#else
    vec4 axis = vec4(0.0, 0.0, 1.0, 0.0);
    vec3 way = place.xyz - position;
#endif
    float squaredDistance = max(dot(way, way), 1e-4);
    float nearness = inversesqrt(squaredDistance);
    vec3 toLight = way * nearness;
    float reach = min(squaredDistance * place.w, 1.0);
    float fade = 1.0 - reach * reach;
#if KILN_AIMED_LAMPS
    fade *= inversesqrt(squaredDistance + axis.w) * clamp(dot(axis.xyz, toLight) + intensity.w, 0.0, 1.0);
#else
    fade *= nearness;
#endif
    fade *= fade;
#if KILN_LAMP_SHADOWS
    vec4 slot = texelFetch(kiln_lamps, 4 * lamp + 3);
    if (slot.z != 0.0 && fade > 0.0)
        fade *= kiln_lampReaches(slot, -way, meshNormal, slot.z < 0.0 ? axis.xyz : normalize(axis.xyz), inversesqrt(place.w));
#endif
    return direct(shading, toLight) * intensity.rgb * fade;
}

vec3 kiln_fromLamps(Shading shading, vec3 position, vec3 meshNormal)
{
    vec4 place = vec4(position, 1.0) * kiln_lighting.toCluster;
    float slice = log2(max(place.z, 1.0)) * kiln_lighting.slicesPerOctave;
    ivec3 counts = kiln_lighting.clusterCounts;
    ivec3 cell = clamp(ivec3(place.xy / place.w, slice), ivec3(0), counts - 1);
    int cluster = (cell.z * counts.y + cell.y) * counts.x + cell.x;
    int first = int(texelFetch(kiln_clusters, cluster).x);
    int end = int(texelFetch(kiln_clusters, cluster + 1).x);

    // llvmpipe leaves a loop only at its foot, so with the test at its head it would shade one lamp too many.
    vec3 color = vec3(0.0);
    int entry = first - kiln_lighting.lampsEverywhere;
    if (entry < end) {
        do {
            int lamp = entry < first ? first - 1 - entry : int(texelFetch(kiln_clusters, entry).x);
            color += kiln_fromLamp(lamp, shading, position, meshNormal);
        } while (++entry < end);
    }
    return color;
}
#endif
