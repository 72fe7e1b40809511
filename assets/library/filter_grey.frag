// Keeps only brightness, with the weights of ITU-R BT.601.
void main()
{
    float brightness = dot(neighbour(0, 0).rgb, vec3(0.299, 0.587, 0.114));
    gl_FragColor = vec4(vec3(brightness), 1.0);
}
