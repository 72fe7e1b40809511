#version 330 core
// Water that laps at the island, and fades into the sky far from it.

uniform float time; // The game's seconds.
uniform vec3 shallow_color;
uniform vec3 deep_color;
uniform float wave_speed;

in vec2 point;
out vec4 color;

// Metres from the beach. The curve is the outline of the island's model.
float offshore()
{
    float angle = atan(point.y, point.x);
    return length(point) - 1.18 * (9.0 + 0.5 * sin(3.0 * angle + 1.0) + 0.35 * sin(5.0 * angle + 2.5));
}

void main()
{
    float clock = time * wave_speed;
    float swell = sin(point.x * 0.9 + clock * 0.8 + 1.5 * sin(point.y * 0.7 - clock * 0.5));
    float chop = sin(point.y * 3.1 + clock * 1.1 + swell * 1.6) * sin(point.x * 1.1 - clock * 0.6 + point.y * 0.8);
    float away = offshore() + 0.1 * swell;

    vec3 water = mix(shallow_color, deep_color, smoothstep(-1.0, 7.0, away + 0.4 * chop));
    float surf = 1.0 - smoothstep(0.22, 0.28, away + 0.12 * sin(clock * 1.4));
    float ripples = smoothstep(0.86, 0.92, sin(away * 4.5 + clock * 1.4) + 0.08 * chop) * (1.0 - smoothstep(0.4, 3.0, away));
    float glints = smoothstep(0.9, 0.95, chop) * smoothstep(1.0, 4.0, away);
    water = mix(water, vec3(0.92, 0.96, 0.95), max(surf * 0.9, max(ripples * 0.5, glints * 0.16)));

    // A fragment stage writes to the screen as it is, so it encodes its linear colour itself.
    color = vec4(pow(water, vec3(1.0 / 2.2)), 1.0 - smoothstep(13.0, 51.0, length(point)));
}
