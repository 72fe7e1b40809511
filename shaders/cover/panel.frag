// Takes Qt Quick's picture, which has its bottom row first and its colours multiplied by alpha, and undoes both.
uniform sampler2D source;
out vec4 color;

void main()
{
    vec2 place = gl_FragCoord.xy / vec2(textureSize(source, 0));
    vec4 own = textureLod(source, vec2(place.x, 1.0 - place.y), 0.0);
    // A clear pixel borrows its neighbours' colour, or filtering would give their edges a dark rim.
    vec4 seen = own.a > 0.0 ? own : textureLod(source, vec2(place.x, 1.0 - place.y), 3.0);
    color = vec4(seen.rgb / max(seen.a, 1e-4), own.a);
}
