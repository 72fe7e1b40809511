// Random numbers and patterns for any shader:  #include "kiln:noise.glsl"
//
// All of it rests on whole-number arithmetic, so every driver draws the same pattern.
// A cell is one unit across: multiply the position to make a pattern finer.

// Mixes the bits of a number. No two inputs give the same output.
uint scramble(uint bits)
{
    bits = (bits ^ (bits >> 15u)) * 0x6b43a9b5u;
    bits = (bits ^ (bits >> 14u)) * 0x9d2f58e7u;
    return bits ^ (bits >> 16u);
}

uint scramble(ivec3 cell)
{
    uvec3 spread = uvec3(cell) * uvec3(0x3c79ac49u, 0xa54e1b73u, 0x71d68f2du);
    return scramble(scramble(spread.x + spread.y + 0x5b1d37e1u) + spread.z);
}

// A random number from 0 up to 1, the same all over a cell.
float hash(vec3 p) { return float(scramble(ivec3(floor(p))) >> 8u) / 16777216.0; }
float hash(vec2 p) { return hash(vec3(p, 0.0)); }
float hash(float p) { return hash(vec3(p, 0.0, 0.0)); }

// Three such numbers.
vec3 hash3(vec3 p)
{
    uvec3 bits = uvec3(scramble(ivec3(floor(p)))) >> uvec3(0u, 11u, 22u);
    return vec3(bits & 1023u) / 1024.0;
}

// The height at `p` of a plane through `corner` that tilts at random.
float noiseSlope(vec3 corner, vec3 p) { return dot(hash3(corner) * 2.0 - 1.0, p - corner); }

// Goes from 0 to 1 with no slope and no curvature at either end, so that bumps show no seams between cells.
vec3 noiseEase(vec3 t) { return t * t * t * (10.0 + t * (6.0 * t - 15.0)); }

float noiseLayer(vec3 corner, vec3 p, vec3 weight)
{
    const vec2 next = vec2(1.0, 0.0);
    return mix(mix(noiseSlope(corner, p), noiseSlope(corner + next.xyy, p), weight.x),
               mix(noiseSlope(corner + next.yxy, p), noiseSlope(corner + next.xxy, p), weight.x), weight.y);
}

// Smooth hills and hollows from 0 to 1, about one to a cell. The mean is 0.5.
float noise(vec3 p)
{
    vec3 corner = floor(p);
    vec3 weight = noiseEase(p - corner);
    float height = mix(noiseLayer(corner, p, weight), noiseLayer(corner + vec3(0.0, 0.0, 1.0), p, weight), weight.z);
    return clamp(0.5 + 0.8 * height, 0.0, 1.0);
}

// The same as noise(vec3(p, 0)), for half the work.
float noise(vec2 p)
{
    vec3 point = vec3(p, 0.0);
    vec3 corner = floor(point);
    return clamp(0.5 + 0.8 * noiseLayer(corner, point, noiseEase(point - corner)), 0.0, 1.0);
}

// Layers of noise, from 0 to 1. Each is twice as fine as the last and `roughness` times as strong.
// There are at least 1 and at most 10.
float fractalNoise(vec3 p, int layers, float roughness)
{
    float sum = noise(p);
    float total = 1.0;
    float strength = 1.0;
    for (int i = 1; i < min(layers, 10); ++i) {
        p = p * 2.0 + vec3(0.37, 0.71, 0.53); // Shifted, or all layers would be 0.5 at the same corners.
        strength *= clamp(roughness, 0.0, 1.0);
        sum += noise(p) * strength;
        total += strength;
    }
    return sum / total;
}

float fractalNoise(vec2 p, int layers, float roughness)
{
    float sum = noise(p);
    float total = 1.0;
    float strength = 1.0;
    for (int i = 1; i < min(layers, 10); ++i) {
        p = p * 2.0 + vec2(0.37, 0.71);
        strength *= clamp(roughness, 0.0, 1.0);
        sum += noise(p) * strength;
        total += strength;
    }
    return sum / total;
}

float fractalNoise(vec3 p) { return fractalNoise(p, 4, 0.5); }
float fractalNoise(vec2 p) { return fractalNoise(p, 4, 0.5); }

// Every cell holds one point, and every place belongs to the nearest.
struct Voronoi {
    float distance; // To the nearest point.
    float edge;     // How much further the second nearest is: 0 on the borders.
    float cell;     // A random number from 0 to 1 for the nearest point.
    vec3 color;     // A random colour for it.
    vec3 center;    // Where it is.
};

// Looks through the cells round `p`. `axes` is 1 along each axis that counts, and 0 along one that does not.
Voronoi voronoiAlong(vec3 p, float randomness, ivec3 axes)
{
    vec3 home = floor(p);
    vec3 nearestCell = home;
    vec3 center = p;
    vec2 squares = vec2(100.0); // Of the two least distances.
    for (int z = -axes.z; z <= axes.z; ++z) {
        for (int y = -axes.y; y <= axes.y; ++y) {
            for (int x = -axes.x; x <= axes.x; ++x) {
                vec3 cell = home + vec3(x, y, z);
                vec3 point = cell + mix(vec3(0.5), hash3(cell), clamp(randomness, 0.0, 1.0)) * vec3(axes);
                float square = dot(point - p, point - p);
                if (square < squares.x) {
                    nearestCell = cell;
                    center = point;
                }
                squares = vec2(min(squares.x, square), clamp(square, squares.x, squares.y));
            }
        }
    }
    vec2 distances = sqrt(squares);
    vec3 color = hash3(nearestCell + 211.0); // From another cell, or it would tell where the point lies.
    return Voronoi(distances.x, distances.y - distances.x, color.r, color, center);
}

// With `randomness` 0 the points form a grid; with 1 each lies anywhere in its cell.
Voronoi voronoi(vec3 p, float randomness) { return voronoiAlong(p, randomness, ivec3(1, 1, 1)); }
Voronoi voronoi(vec2 p, float randomness) { return voronoiAlong(vec3(p, 0.0), randomness, ivec3(1, 1, 0)); }
Voronoi voronoi(vec3 p) { return voronoi(p, 1.0); }
Voronoi voronoi(vec2 p) { return voronoi(p, 1.0); }
