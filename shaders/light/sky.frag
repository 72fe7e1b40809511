// What is seen where nothing is drawn.
#include "frame.glsl"
#include "light/output.glsl"

uniform samplerCube source;
uniform vec2 turn; // The cosine and the sine.
uniform float strength;
uniform vec3 toSun;
uniform vec3 sunDisc;
uniform vec3 background;

in vec2 coverUv;
out vec4 color;

void main()
{
    // Without perspective all pixels would show one point of the sky.
    mat4 projection = kiln_frame.projection;
    float height = kiln_frame.toEye.w > 0.0 ? 1.0 / projection[1][1] : 0.5;
    vec2 spread = vec2(projection[1][1] / projection[0][0], 1.0) * height;
    vec2 place = 2.0 * coverUv - 1.0;
    vec3 way = normalize(vec3(place * spread, -1.0) * mat3(kiln_frame.view));

#if KILN_FOG
    // Even fog with no top would hide the whole sky. Taken as a layer, it hides the horizon.
    const float layer = 12.0;
    float clearness = kiln_clearness(way * (layer / max(way.z, 1e-3)));
#else
    float clearness = 1.0;
#endif
#if KILN_SKY
    vec3 turned = vec3(dot(way.xy, turn), turn.x * way.y - turn.y * way.x, way.z);
    vec3 light = textureLod(source, turned, 0.0).rgb * strength;
    // A probe leaves the disc out, as the sun's highlight is drawn already.
    float fromSun = distance(way, toSun);
    float disc = 1.0 - smoothstep(0.012, 0.018, fromSun) + 4e-6 / (fromSun * fromSun + 1e-4);
    light += sunDisc * (kiln_lighting.writesLinear ? 0.0 : disc * smoothstep(-0.02, 0.01, way.z));
    color = vec4(kiln_showLight(light, clearness), 1.0);
#else
    color = vec4(kiln_showColor(background, clearness), 1.0);
#endif
}
