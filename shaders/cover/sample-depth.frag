// Copies one sample of each pixel of a multisampled depth buffer of the same size.
uniform sampler2DMS source;
uniform int sampleIndex;

void main()
{
    gl_FragDepth = texelFetch(source, ivec2(gl_FragCoord.xy), sampleIndex).r;
}
