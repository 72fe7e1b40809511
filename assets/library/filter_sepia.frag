// Turns brightness into the browns of an old photograph.
const vec3 tint = vec3(1.2, 1.0, 0.8);

void main()
{
    float brightness = dot(neighbour(0, 0).rgb, vec3(0.299, 0.587, 0.114));
    gl_FragColor = vec4(tint * brightness, 1.0);
}
