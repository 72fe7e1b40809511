// What the shaders of material nodes call. Any shader may use it:  #include "kiln:nodes.glsl"

// How bright a linear colour looks.
float brightness(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

float mean(vec2 v) { return dot(v, vec2(0.5)); }
float mean(vec3 v) { return dot(v, vec3(1.0 / 3.0)); }
float mean(vec4 v) { return dot(v, vec4(0.25)); }

// The safe functions give 0 where GLSL's own have no value, so that no NaN spreads through the picture.

float safeDivide(float a, float b) { return b == 0.0 ? 0.0 : a / b; }
vec2 safeDivide(vec2 a, vec2 b) { return vec2(safeDivide(a.x, b.x), safeDivide(a.y, b.y)); }
vec3 safeDivide(vec3 a, vec3 b) { return vec3(safeDivide(a.xy, b.xy), safeDivide(a.z, b.z)); }
vec4 safeDivide(vec4 a, vec4 b) { return vec4(safeDivide(a.xy, b.xy), safeDivide(a.zw, b.zw)); }

float safeMod(float a, float b) { return b == 0.0 ? 0.0 : mod(a, b); }
vec2 safeMod(vec2 a, vec2 b) { return vec2(safeMod(a.x, b.x), safeMod(a.y, b.y)); }
vec3 safeMod(vec3 a, vec3 b) { return vec3(safeMod(a.xy, b.xy), safeMod(a.z, b.z)); }
vec4 safeMod(vec4 a, vec4 b) { return vec4(safeMod(a.xy, b.xy), safeMod(a.zw, b.zw)); }

// A negative number has whole powers only.
float safePower(float a, float b)
{
    if (a == 0.0 || (a < 0.0 && b != floor(b)))
        return float(b == 0.0);
    float size = min(pow(abs(a), b), 1e30);
    return a < 0.0 && mod(b, 2.0) == 1.0 ? -size : size;
}
vec2 safePower(vec2 a, vec2 b) { return vec2(safePower(a.x, b.x), safePower(a.y, b.y)); }
vec3 safePower(vec3 a, vec3 b) { return vec3(safePower(a.xy, b.xy), safePower(a.z, b.z)); }
vec4 safePower(vec4 a, vec4 b) { return vec4(safePower(a.xy, b.xy), safePower(a.zw, b.zw)); }

float safeNormalize(float v) { return sign(v); }
vec2 safeNormalize(vec2 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }
vec3 safeNormalize(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }
vec4 safeNormalize(vec4 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }

float safeAngle(float y, float x) { return x == 0.0 && y == 0.0 ? 0.0 : atan(y, x); }

// Goes straight from 0 at `from` to 1 at `to`, and stays there.
float linearStep(float from, float to, float v)
{
    return from == to ? step(from, v) : clamp((v - from) / (to - from), 0.0, 1.0);
}
vec2 linearStep(float from, float to, vec2 v) { return vec2(linearStep(from, to, v.x), linearStep(from, to, v.y)); }
vec3 linearStep(float from, float to, vec3 v) { return vec3(linearStep(from, to, v.xy), linearStep(from, to, v.z)); }
vec4 linearStep(float from, float to, vec4 v) { return vec4(linearStep(from, to, v.xy), linearStep(from, to, v.zw)); }

// Multiplies where `a` is dark, and screens where it is light.
vec3 overlay(vec3 a, vec3 b) { return mix(2.0 * a * b, 1.0 - 2.0 * (1.0 - a) * (1.0 - b), step(0.5, a)); }

// Red, green and blue peak at the hues 0, 1/3 and 2/3.
vec3 colorFromHsv(float hue, float saturation, float value)
{
    vec3 sixthsFromPeak = 6.0 * abs(fract(hue - vec3(0.0, 1.0, 2.0) / 3.0 + 0.5) - 0.5);
    return value * (1.0 - clamp(saturation, 0.0, 1.0) * clamp(sixthsFromPeak - 1.0, 0.0, 1.0));
}

// Adds to the hue, and multiplies the other two.
vec3 adjustHsv(vec3 color, float hue, float saturation, float value)
{
    float most = max(color.r, max(color.g, color.b));
    float spread = most - min(color.r, min(color.g, color.b));
    vec3 sixths = vec3(0.0, 2.0, 4.0) + safeDivide(color.gbr - color.brg, vec3(spread));
    float own = (most == color.r ? sixths.r : most == color.g ? sixths.g : sixths.b) / 6.0;
    return colorFromHsv(own + hue, safeDivide(spread, most) * saturation, most * value);
}

// Angles are in radians.
vec2 rotateAbout(vec2 point, vec2 center, float angle)
{
    return center + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * (point - center);
}

vec3 rotateAround(vec3 v, vec3 axis, float angle)
{
    axis = safeNormalize(axis);
    vec3 along = axis * dot(axis, v);
    return along + (v - along) * cos(angle) + cross(axis, v) * sin(angle);
}

// 0 or 1. The nudge keeps a face that lies between two cubes from flickering.
float checker(vec3 p) { return mod(dot(floor(p + 0.0001), vec3(1.0)), 2.0); }
float checker(vec2 p) { return checker(vec3(p, 0.0)); }

float fresnel(vec3 normal, vec3 toEye, float power)
{
    return pow(clamp(1.0 - abs(dot(safeNormalize(normal), toEye)), 1e-6, 1.0), max(power, 0.0));
}

// Tilts a normal by the slope of a height in metres, which it measures between neighbouring pixels.
vec3 bump(vec3 position, vec3 normal, float height)
{
    vec3 acrossX = cross(dFdy(position), normal);
    vec3 acrossY = cross(normal, dFdx(position));
    vec3 slope = (acrossX * dFdx(height) + acrossY * dFdy(height)) * safeDivide(1.0, dot(dFdx(position), acrossX));
    return safeNormalize(normal - slope);
}
