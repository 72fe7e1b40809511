// Step 1: the share of each pixel in which something was drawn.
#if SAMPLES > 1
uniform sampler2DMS source;
#else
uniform sampler2D source;
#endif

out vec4 coverage;

void main()
{
    float covered = 0.0;
    for (int index = 0; index < SAMPLES; ++index)
        covered += float(texelFetch(source, ivec2(gl_FragCoord.xy), index).r < 1.0);
    coverage = vec4(covered / float(SAMPLES));
}
