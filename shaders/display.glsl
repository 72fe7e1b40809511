// From linear light to what is written to the screen.

// The Khronos PBR Neutral curve: colours stay as chosen until they near white.
vec3 toneMap(vec3 color)
{
    const float knee = 0.76;
    const float headroom = 1.0 - knee;
    const float desaturation = 0.15;

    float darkest = min(min(color.r, color.g), min(color.b, 0.08));
    color -= darkest - 6.25 * darkest * darkest;

    // Below the knee, `excess` is 0 and the colour is left alone.
    float peak = max(max(color.r, color.g), max(color.b, knee));
    float newPeak = 1.0 - headroom * headroom / (peak + headroom - knee);
    float excess = desaturation * (peak - newPeak);
    return (color + excess * peak) * (newPeak / (peak * (1.0 + excess)));
}

// Narkowicz's fit of the ACES curve, which has more contrast, and turns bright colours towards yellow and white.
vec3 kiln_filmic(vec3 color)
{
    color = min(0.6 * color, 8.0);
    return min(color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14), 1.0);
}

// For values from 0 to 1.
vec3 encodeSrgb(vec3 linear)
{
    return mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, 12.92 * linear, lessThan(linear, vec3(0.0031308)));
}

// Within a tenth of an 8-bit level of the above. On the CPU, two square roots cost far less than a power.
vec3 encodeSrgbQuickly(vec3 linear)
{
    vec3 root = sqrt(max(linear, 0.0031308));
    return min(12.92 * linear, 0.833771 * root + 0.298094 * sqrt(root) - 0.055324 * linear - 0.076901);
}
