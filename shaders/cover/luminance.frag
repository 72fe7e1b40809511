// The brightness of a picture of the same size, in all three channels.
uniform sampler2D source;
out vec4 color;

void main()
{
    color = vec4(vec3(dot(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, vec3(0.299, 0.587, 0.114))), 1.0);
}
