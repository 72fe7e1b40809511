// The editor's endless grid, found by casting each pixel's ray at the plane z = 0 of the grid's own space.

uniform mat3 rayOrigins;    // Both from (pixel, 1).
uniform mat3 rayDirections; // Each goes one metre deeper into the picture.
uniform mat4 projection;
uniform float pixelScale;   // Device pixels in a logical one.
uniform float fadeDistance; // From the eye, in metres; 0 for no fading.
uniform bool behindAll;
uniform vec3 lineColor;     // All colours are sRGB.
uniform vec3 axisColors[2];

out vec4 color;

// How much of a pixel a line covers whose middle is `pixels` away.
vec2 coverage(vec2 pixels, float width)
{
    return clamp(0.5 * width * pixelScale + 0.5 - pixels, 0.0, 1.0);
}

// Three powers of ten at a time. A line's strength depends only on how far apart its kind are on screen, so no
// seam shows where one power hands over to the next.
float lines(vec2 place, vec2 metresPerPixel)
{
    const float closest = 4.0; // In logical pixels.
    // Lines that run into the distance stay apart for longer than those across them, and last somewhat longer.
    vec2 crowding = sqrt(metresPerPixel * max(metresPerPixel.x, metresPerPixel.y));
    vec2 finest = log(crowding * pixelScale * closest) / log(10.0);
    vec2 spacing = pow(vec2(10.0), ceil(finest));
    vec2 decades = ceil(finest) - finest;
    vec2 strongest = vec2(0.0);
    for (int level = 0; level < 3; ++level) {
        vec2 covered = coverage(abs(fract(place / spacing + 0.5) - 0.5) * spacing / metresPerPixel, 1.0);
        vec2 strength = 0.16 * smoothstep(0.0, 1.0, decades) + 0.16 * smoothstep(1.0, 2.0, decades);
        strongest = max(strongest, covered * strength);
        spacing *= 10.0;
        decades += 1.0;
    }
    return max(strongest.x, strongest.y);
}

vec4 over(vec4 below, vec3 paint, float alpha)
{
    return mix(below, vec4(paint, 1.0), alpha);
}

void main()
{
    vec3 origin = rayOrigins * vec3(gl_FragCoord.xy, 1.0);
    vec3 direction = rayDirections * vec3(gl_FragCoord.xy, 1.0);
    float depth = -origin.z / direction.z;
    vec2 place = origin.xy + direction.xy * depth;

    // Exact, where dFdx() would be blocky and, far from the origin, noisy.
    vec2 depthSlope = -(vec2(rayOrigins[0].z, rayOrigins[1].z) + vec2(rayDirections[0].z, rayDirections[1].z) * depth)
        / direction.z;
    vec2 across = rayOrigins[0].xy + rayDirections[0].xy * depth + direction.xy * depthSlope.x;
    vec2 along = rayOrigins[1].xy + rayDirections[1].xy * depth + direction.xy * depthSlope.y;
    vec2 metresPerPixel = sqrt(across * across + along * along);

    float fade = smoothstep(0.0, 0.12, abs(normalize(direction).z));
    if (fadeDistance > 0.0)
        fade *= depth > 0.0 ? 1.0 - smoothstep(0.1 * fadeDistance, fadeDistance, depth * length(direction)) : 0.0;

    vec2 axes = coverage(abs(place) / metresPerPixel, 1.4) * 0.8;
    color = vec4(lineColor, 1.0) * lines(place, metresPerPixel);
    color = over(over(color, axisColors[0], axes.y), axisColors[1], axes.x) * fade;
    if (!(color.a > 0.002))
        discard;

    // A floor in the same plane must win in every sample of the pixel, so the grid gives way by a pixel's worth.
    float giveWay = abs(depthSlope.x) + abs(depthSlope.y) + min(metresPerPixel.x, metresPerPixel.y);
    vec4 clip = projection * vec4(0.0, 0.0, -(depth + giveWay), 1.0);
    gl_FragDepth = behindAll ? 1.0 : clamp(clip.z / clip.w * 0.5 + 0.5 + 2e-6, 0.0, 1.0);
}
