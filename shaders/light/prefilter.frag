// One level of a layer of shaders/light/reflections.glsl: a cube map as a GGX surface reflects it, seen head on.
uniform samplerCube source;
uniform vec2 turn;
uniform float strength;
uniform float roughness;
uniform float side;
uniform int samples;

out vec4 color;

const float pi = 3.14159265;

vec3 lightFrom(vec3 way, float solidAngle)
{
    float sourceSide = float(textureSize(source, 0).x);
    float level = 0.5 * log2(solidAngle * 6.0 * sourceSide * sourceSide / (4.0 * pi));
    return textureLod(source, vec3(dot(way.xy, turn), turn.x * way.y - turn.y * way.x, way.z), level).rgb;
}

void main()
{
    vec2 flattened = 2.0 * (gl_FragCoord.xy - 0.5) / (side - 1.0) - 1.0;
    vec3 normal = vec3(flattened, 1.0 - abs(flattened.x) - abs(flattened.y));
    normal.xy -= max(-normal.z, 0.0) * sign(flattened);
    normal = normalize(normal);
    vec3 right = normalize(cross(abs(normal.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0), normal));
    mat3 axes = mat3(right, cross(normal, right), normal);

    // Each sample reads a level that is as coarse as the samples are sparse there.
    float alpha2 = max(pow(roughness, 4.0), 1e-9);
    float texelAngle = 4.0 * pi / (side * side);
    vec4 sum = vec4(0.0);
    for (int index = 0; index < samples; ++index) {
        float share = (float(index) + 0.5) / float(samples);
        float sin2 = alpha2 * share / (1.0 + (alpha2 - 1.0) * share);
        float angle = 2.39996323 * float(index);
        vec3 way = vec3(2.0 * sqrt(sin2 * (1.0 - sin2)) * vec2(cos(angle), sin(angle)), 1.0 - 2.0 * sin2);
        float spread = sin2 + (1.0 - sin2) * alpha2;
        float solidAngle = 4.0 * pi * spread * spread / (alpha2 * float(samples));
        sum += vec4(lightFrom(axes * way, max(2.0 * solidAngle, texelAngle)), 1.0) * max(way.z, 0.0);
    }
    color = vec4(min(sum.rgb * (strength / sum.a), 6e4), 1.0);
}
