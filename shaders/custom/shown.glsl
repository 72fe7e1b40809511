// A linear colour as sRGB.
vec3 kiln_shown(vec3 color)
{
    color = max(color, 0.0);
    return mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThan(color, vec3(0.0031308)));
}
