// The share of the light from a point, relative to the eye, that gets through the fog.
float kiln_clearness(vec3 position)
{
    const float thickest = 20.0;
    float rise = position.z * kiln_frame.heightFog.y;
    float atEye = exp(min(-kiln_frame.heightFog.z, thickest));
    float atPoint = exp(min(-kiln_frame.heightFog.z - rise, thickest));
    float mean = abs(rise) > 1e-2 ? max((atEye - atPoint) / rise, min(atEye, atPoint)) : atEye;
    float away = length(position);
    return exp(-max(away - kiln_frame.fogStart, 0.0) * kiln_frame.fog.a - away * kiln_frame.heightFog.x * mean);
}
